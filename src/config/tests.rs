use std::fs;
use std::path::Path;

use proptest::prelude::*;

use super::*;
use crate::engine::catalog::LIST;
use crate::engine::testing::seeded;
use crate::games::hangman;

fn parse(layers: &[&str]) -> Result<Config, ConfigError> {
    let source = |text: &&str| Source::decode(Path::new("config.toml"), text.as_bytes());
    Config::from_sources(Files::default(), &layers.iter().map(source).collect::<Vec<_>>())
}

/// The template with every example switched on.
fn uncommented() -> String {
    let (head, examples) = TEMPLATE.split_once("parlor = 1").unwrap();
    format!("{head}parlor = 1{}", examples.replace("\n# ", "\n"))
}

#[test]
fn the_template_sets_only_the_version_and_shows_every_key() {
    assert_eq!(TEMPLATE.parse::<toml::Table>().unwrap().keys().collect::<Vec<_>>(), ["parlor"]);
    let config = parse(&[&uncommented()]).unwrap_or_else(|error| panic!("{error}"));
    assert!(
        settings::ALL
            .iter()
            .all(|spec| config.settings.is_set(spec)
                && config.settings.value(spec) == spec.default())
    );
    assert_eq!(config.colors.len(), crate::engine::theme::palette::ROLES.len());
    assert!(lists::KEYS.iter().all(|key| TEMPLATE.contains(&format!("# {key} = "))));
    for game in crate::games::ALL {
        let options = config.options(game);
        for spec in game.options {
            assert!(options.is_set(spec), "{}.{}", game.id, spec.key);
            assert!(
                spec.default().is_none() || options.value(spec) == spec.default(),
                "{}",
                spec.key
            );
        }
        for field in game.definitions.iter().flat_map(|tables| tables.fields) {
            assert!(
                options.definitions.values().any(|fields| fields.is_set(field)),
                "{}",
                field.key
            );
        }
    }
}

#[test]
fn a_fault_is_named_with_its_line_and_its_cure() {
    for (text, message) in [
        ("[hangman]\nmises = 3", "line 2: mises is not a key here. Did you mean misses?"),
        ("misses = 3", "line 1: misses is not a key here. It belongs under [hangman]."),
        ("[wheel]\n\ntheme = 'dark'", "line 3: theme is not a key here. It belongs at the top"),
        ("[hangmen]", "line 1: hangmen is not a key here. Did you mean hangman?"),
        ("[hangman]\nmisses = -1", "line 2: misses must be a whole number from 0 to 99."),
        ("[hangman]\nmisses = '3'", "from 0 to 99, without quotes."),
        ("theme = 'drak'", "(did you mean \"dark\"?)"),
        ("theme = “dark”", "Use straight quotes"),
        ("[lists.a]\nfile = \"C:\\Users\\a.txt\"", "Put a path with backslashes in single quotes."),
        ("[lists.a]\nskip = 1", "line 1: a needs words"),
        ("[colors]\ngood = 'grene'", "line 2: good must be a colour"),
        ("parlor = 2", "newer Parlor"),
        ("\"\\u001b[2J\" = 1", "line 1:  is not a key here"),
    ] {
        let error = parse(&[text]).err().unwrap().to_string();
        assert!(error.starts_with("config.toml, line") && error.contains(message), "{error}");
    }
}

#[test]
fn a_later_layer_overrides_key_by_key() {
    let user =
        "theme = 'dark'\n[hangman]\nlist = 'pets'\nmode = 'evil'\n[lists.pets]\nwords = ['cat']";
    let config =
        parse(&[user, "[hangman]\nmode = 'classic'\n[lists.pets]\nwords = ['dog']"]).unwrap();
    assert_eq!(config.settings.text(&settings::THEME), "dark");
    assert_eq!(config.mode(&hangman::INFO).id, "classic");
    let list = config.list(&config.options(&hangman::INFO).text(&LIST)).unwrap().list;
    assert_eq!(list.texts().collect::<Vec<_>>(), ["dog"]);
}

#[test]
fn a_broken_list_is_a_warning_until_it_is_used() {
    let config = parse(&["[wheel]\nlist = 'pts'\n[lists.pets]\nfile = 'gone.txt'"]).unwrap();
    let warnings: Vec<String> = config.warnings.iter().map(Problem::to_string).collect();
    assert!(
        warnings[0].starts_with("config.toml, line 4: ") && warnings[0].contains("gone.txt"),
        "{warnings:?}"
    );
    assert_eq!(
        warnings[1],
        "config.toml, line 2: There is no list or file called pts. Did you mean pets?"
    );
    assert_eq!(config.list("pets").unwrap_err(), config.warnings[0]);
    assert!(config.list("common").is_ok());
}

#[test]
fn a_change_keeps_comments_and_line_endings() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("config.toml");
    fs::write(&path, "# mine\r\ntheme = 'dark' # at night\r\n\r\n# guest = true\r\n").unwrap();
    let mut config = Config::load(Files::only(path.clone())).unwrap();
    config.change(None, &settings::THEME, Some("light".into())).unwrap();
    config.change(Some(&hangman::INFO), &LIST, Some("kids".into())).unwrap();
    edit::set(&path, &["lists", "week 1"], [("file", Some("a.txt".into()))]).unwrap();
    assert_eq!(
        fs::read_to_string(&path).unwrap().replace("\r\n", "|"),
        "# mine|theme = \"light\" # at night||# guest = true||[hangman]|list = \"kids\"||[lists.\"week 1\"]|file = \"a.txt\"|"
    );
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn no_bytes_make_the_loader_panic_or_print_a_control_character(
        noise in prop::collection::vec(any::<u8>(), 0..40),
        cuts in prop::collection::vec((any::<prop::sample::Index>(), 0..12usize, "[\\[\\]=\"'.,{}#\\\\\n0-9a-zé\x1b]{0,3}"), 0..4),
        is_noise in prop::bool::weighted(0.2),
    ) {
        let mut bytes = if is_noise { noise } else { uncommented().into_bytes() };
        for (at, length, insert) in cuts {
            let start = at.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), insert.bytes());
        }
        let problems = match Config::from_sources(Files::default(), &[Source::decode(Path::new("c"), &bytes)]) {
            Ok(config) => config.warnings,
            Err(ConfigError(problems)) => problems,
        };
        prop_assert!(problems.iter().all(|problem| !problem.to_string().contains(char::is_control)));
    }
}
