//! Calls and traces, in words.

use super::words::{self, brief};
use super::{Text, Tone, Voice, moves, text};
use crate::Count;
use crate::hanoi::Role;
use crate::hanoi::{Call, CallKind, Event};
use crate::notation::Names;

impl Role {
    pub fn name(self) -> Text {
        match self {
            Role::From => text("from", "출발"),
            Role::Via => text("via", "경유"),
            Role::To => text("to", "목표"),
        }
    }

    fn tone(self) -> Tone {
        match self {
            Role::From => Tone::From,
            Role::Via => Tone::Via,
            Role::To => Tone::To,
        }
    }
}

/// Words calls with their pegs in one order.
#[derive(Clone, Copy)]
pub(crate) struct CallWords<'a> {
    pub voice: Voice,
    pub names: &'a Names,
    pub order: [Role; 3],
}

impl<'a> CallWords<'a> {
    pub fn new(voice: Voice, names: &'a Names) -> CallWords<'a> {
        CallWords { voice, names, order: Role::USUAL_ORDER }
    }

    /// `hanoi(2, from 1, via 2, to 3)`
    pub fn labelled(&self, call: &Call) -> String {
        self.call(call, |role, name| format!("{} {name}", role.name().get(self.voice.lang)))
    }

    /// `hanoi(2, 1, 2, 3)`
    pub fn positional(&self, call: &Call) -> String {
        self.call(call, |_, name| name.to_owned())
    }

    fn call(&self, call: &Call, argument: impl Fn(Role, &str) -> String) -> String {
        let function = match call.kind {
            CallKind::Tower => "hanoi",
            CallKind::Gather => "gather",
            CallKind::Scatter => "scatter",
        };
        let mut text = format!("{function}({}", call.disks);
        for role in self.order {
            if let Some(peg) = role.peg(call) {
                text += ", ";
                text += &self.voice.paint(role.tone(), argument(role, self.names.of(peg)));
            }
        }
        text.push(')');
        if call.smallest > 1 {
            let (smallest, largest) = (call.smallest, call.largest());
            text += &match call.disks {
                1 => say!(self.voice.lang, en: " [disk {smallest}]"; ko: " [원반 {smallest}]"),
                _ => {
                    say!(self.voice.lang, en: " [disks {smallest}-{largest}]"; ko: " [원반 {smallest}-{largest}]")
                }
            };
        }
        text
    }

    /// What follows a call that is folded or empty.
    fn remark(&self, call: &Call, folded: Option<&Count>) -> String {
        let lang = self.voice.lang;
        let remark = match folded {
            Some(count) => format!("{} {}", self.voice.ellipsis(), words::moves(lang, count)),
            None if call.disks == 0 => say!(lang, en: "returns at once"; ko: "바로 반환"),
            None => return String::new(),
        };
        format!("  {}", self.voice.paint(Tone::Faint, remark))
    }

    /// An event's line in a tree, after the branches.
    pub fn tree_line(&self, event: &Event) -> String {
        match event {
            Event::Call { call, folded, .. } => {
                self.labelled(call) + &self.remark(call, folded.as_ref())
            }
            Event::Move { step, made, .. } => {
                let step = self.voice.paint(Tone::Strong, format!("#{}", brief(step)));
                format!("{step}  {}", moves::disk_and_pegs(self.voice, self.names, *made))
            }
        }
    }

    /// An event's line as learners write it by hand: `2.hanoi(3, 1, 3, 2)`, `5.print 1 → 2`.
    pub fn numbered_line(&self, event: &Event) -> String {
        match event {
            Event::Call { depth, call, folded: None, .. } => {
                format!("{depth}.{}", self.positional(call))
            }
            Event::Call { depth, call, folded, .. } => {
                format!("{depth}.{}{}", self.positional(call), self.remark(call, folded.as_ref()))
            }
            Event::Move { depth, made, .. } => {
                format!("{depth}.print {}", moves::pegs(self.voice, self.names, *made))
            }
        }
    }
}
