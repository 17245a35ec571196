//! The `countries` and `well-known-countries` lists.

use std::collections::BTreeMap;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::{Folders, files};

/// CLDR's regions that place a country better than its continent does.
const REGIONS: [(&str, &str); 2] = [("013", "Central America"), ("029", "the Caribbean")];

/// A row of `countries-list`.
#[derive(Deserialize)]
struct Facts {
    name: String,
    continent: String,
    capital: String,
}

#[derive(Default)]
struct Country {
    name: String,
    clue: String,
    aliases: String,
}

impl Country {
    fn line(&self) -> String {
        let Self { name, clue, aliases } = self;
        format!("{}\n", format!("{name}\t{clue}\tcountry\t{aliases}").trim_end())
    }
}

pub fn generate(folders: &Folders) -> Result<()> {
    let mut by_code = members(folders)?;
    for line in files::read_lines(&folders.curation("countries.tsv"))? {
        let mut cells = line.split('\t');
        let country = by_code.entry(cells.next().unwrap_or_default().to_owned()).or_default();
        let fields = [&mut country.name, &mut country.aliases, &mut country.clue];
        for (field, cell) in fields.into_iter().zip(cells).filter(|(_, cell)| !cell.is_empty()) {
            cell.clone_into(field);
        }
    }
    let by_name: BTreeMap<&str, String> =
        by_code.values().map(|country| (country.name.as_str(), country.line())).collect();
    let all: String = by_name.values().map(String::as_str).collect();
    files::write(&folders.assets.join("lists/countries.tsv"), &all)?;

    let mut well_known = String::new();
    for name in files::read_lines(&folders.curation("well-known-countries.txt"))? {
        let line = by_name.get(name.as_str());
        well_known += line.with_context(|| format!("the well-known {name} is not a country"))?;
    }
    files::write(&folders.assets.join("lists/well-known-countries.tsv"), &well_known)
}

/// The members of the United Nations, by their two-letter codes.
fn members(folders: &Folders) -> Result<BTreeMap<String, Country>> {
    let package = folders.node_modules.join("countries-list");
    let facts: BTreeMap<String, Facts> = files::read_json(&package.join("countries.min.json"))?;
    let continents: BTreeMap<String, String> =
        files::read_json(&package.join("continents.min.json"))?;
    let cldr = files::read(&folders.cldr.join("common/supplemental/supplementalData.xml"))?;

    let mut regions = BTreeMap::new();
    for (id, region) in REGIONS {
        regions.extend(group(&cldr, id)?.map(|code| (code, region)));
    }
    let member = |code: &str| {
        let Facts { name, continent, capital } = facts.get(code)?;
        let place = regions.get(code).copied().or(continents.get(continent).map(String::as_str))?;
        let clue = format!("In {place}; its capital is {capital}");
        Some((code.to_owned(), Country { name: name.clone(), clue, aliases: String::new() }))
    };
    group(&cldr, "UN")?
        .map(|code| member(code).with_context(|| format!("countries-list lacks {code}")))
        .collect()
}

/// The codes in one of CLDR's groups of territories.
fn group<'a>(cldr: &'a str, id: &str) -> Result<impl Iterator<Item = &'a str>> {
    let codes = cldr
        .split_once(&format!("<group type=\"{id}\" contains=\""))
        .and_then(|(_, rest)| rest.split('"').next())
        .with_context(|| format!("CLDR has no group {id}"))?;
    Ok(codes.split_whitespace())
}
