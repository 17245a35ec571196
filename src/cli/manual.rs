//! `parlor man`: one page for every command, since nothing installs a page for each.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;

type Section = fn(&Man, &mut dyn Write) -> io::Result<()>;

pub fn page(parlor: Command) -> io::Result<String> {
    let opening: [Section; 4] = [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_options_section,
    ];
    Ok(render(&parlor, &opening)?
        + &examples(&parlor)
        + ".SH COMMANDS\n"
        + &commands(&parlor, "parlor")?)
}

fn commands(parent: &Command, line: &str) -> io::Result<String> {
    let own: [Section; 3] = [
        Man::render_synopsis_section,
        Man::render_description_section,
        Man::render_options_section,
    ];
    let describe = |command: &Command| {
        let line = format!("{line} {}", command.get_name());
        let bare =
            command.clone().bin_name(&line).disable_help_flag(true).disable_help_subcommand(true);
        // The headings would each close the section of commands.
        let body: String = (render(&bare, &own)? + &examples(command))
            .lines()
            .flat_map(|row| [if row.starts_with(".SH") { ".PP" } else { row }, "\n"])
            .collect();
        Ok(format!(".SS {line}\n{body}{}", commands(command, &line)?))
    };
    parent.get_subcommands().map(describe).collect()
}

fn render(command: &Command, sections: &[Section]) -> io::Result<String> {
    let (man, mut roff) = (Man::new(command.clone()), Vec::new());
    sections.iter().try_for_each(|section| section(&man, &mut roff))?;
    String::from_utf8(roff).map_err(io::Error::other)
}

/// They are laid out in columns, which roff would fill as a paragraph.
fn examples(command: &Command) -> String {
    let text = command.get_after_help().map(ToString::to_string);
    text.map_or_else(String::new, |text| {
        format!(".PP\n.nf\n{}\n.fi\n", text.replace('-', "\\-").replace('\'', "\\(aq"))
    })
}
