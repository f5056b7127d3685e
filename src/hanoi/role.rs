//! What a peg is to a call. Tutorials disagree on the order of these, so they are always named.

use super::{Call, Peg};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    From,
    Via,
    To,
}

impl Role {
    /// Also the order of the discriminants.
    pub const USUAL_ORDER: [Role; 3] = [Role::From, Role::Via, Role::To];

    pub fn peg(self, call: &Call) -> Option<Peg> {
        match self {
            Role::From => Some(call.from),
            Role::Via => call.via,
            Role::To => Some(call.to),
        }
    }
}
