//! Putting the words of `say::help` on clap's commands.

use clap::builder::{StyledStr, Styles};
use clap::{Arg, Command, CommandFactory};

use super::{Cli, Context, Outcome, Status};
use crate::say::help::{self, Page};
use crate::say::words::{Align, LINE_WIDTH, table};
use crate::say::{Lang, Text};

/// The whole command, with its help in `lang`.
pub(super) fn described(lang: Lang) -> Command {
    describe(Cli::command().max_term_width(LINE_WIDTH + 1), "", lang)
}

/// What `selfsame` alone shows: the commands and what to try, on one screen.
pub(super) fn welcome(lang: Lang) -> StyledStr {
    let (commands, more) = (titled(help::COMMANDS, lang), help::MORE.get(lang));
    let template = format!("{{about}}\n\n{commands}\n{{subcommands}}{{after-help}}\n\n{more}");
    described(lang).help_template(template).render_help()
}

fn titled(title: Text, lang: Lang) -> String {
    let heading = *Styles::default().get_header();
    format!("{heading}{}:{heading:#}", title.get(lang))
}

pub(super) fn show(context: &Context, text: &StyledStr) -> Outcome {
    context.print(&if context.voice().color {
        text.ansi().to_string()
    } else {
        text.to_string()
    })?;
    Ok(Status::Done)
}

fn describe(command: Command, path: &str, lang: Lang) -> Command {
    let Some(page) = help::page(path) else { return command };
    let usage = page.usage.iter().map(|rest| format!("selfsame {path} {rest}").replace("  ", " "));
    let examples = page
        .examples
        .iter()
        .map(|(line, what)| vec![format!("  {line}"), format!("# {}", what.get(lang))]);
    let examples = table(&[Align::Left, Align::Left], &examples.collect::<Vec<_>>());
    let mut order = 0..;
    command
        .about(page.about.get(lang))
        .override_usage(usage.collect::<Vec<_>>().join("\n  "))
        // The examples come last, where they stay in sight on a small terminal.
        .help_template(format!(
            "{{about}}\n\n{}\n  {{usage}}\n\n{{all-args}}{{after-help}}",
            titled(help::USAGE, lang)
        ))
        .after_help(format!("{}\n{}", titled(help::EXAMPLES, lang), examples.trim_end()))
        .subcommand_help_heading(help::COMMANDS.get(lang))
        // Under a heading of ours, clap would sort even the positional arguments by name.
        .mut_args(|argument| describe_argument(argument.display_order(order.next()), page, lang))
        .mut_subcommands(|inner| {
            let path = format!("{path} {}", inner.get_name());
            describe(inner, path.trim_start(), lang)
        })
}

fn describe_argument(argument: Arg, page: &Page, lang: Lang) -> Arg {
    let Some((words, group)) = page.argument(argument.get_id().as_str()) else { return argument };
    let heading =
        group.unwrap_or(if argument.is_positional() { help::ARGUMENTS } else { help::OPTIONS });
    // clap would word these two in English; the descriptions give them instead.
    let takes_values = argument.get_action().takes_values();
    let argument = argument.hide_possible_values(takes_values).hide_default_value(takes_values);
    argument.help(words.get(lang)).long_help(None).help_heading(heading.get(lang))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn undescribed(command: &Command) -> Vec<String> {
        let own = command.get_about().is_none().then(|| command.get_name().to_owned());
        let arguments = command.get_arguments().filter(|argument| argument.get_help().is_none());
        (own.into_iter())
            .chain(
                arguments.map(|argument| format!("{} {}", command.get_name(), argument.get_id())),
            )
            .chain(command.get_subcommands().flat_map(undescribed))
            .collect()
    }

    #[test]
    fn every_command_and_argument_is_described() {
        assert_eq!(undescribed(&described(Lang::Ko)), Vec::<String>::new());
    }

    #[test]
    fn the_definitions_are_consistent() {
        described(Lang::En).debug_assert();
    }
}
