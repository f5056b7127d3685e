//! The textbook recursion as data, so that it can be run with mistakes in it.

use crate::hanoi::Peg;
use crate::hanoi::Role::{self, From, To, Via};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum WhichCall {
    First,
    Second,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Statement {
    Call(WhichCall),
    Print,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum BaseCase {
    /// At one disk it prints these pegs and returns.
    Prints([Role; 2]),
    /// At one disk it returns without printing.
    Silent,
    /// At one disk it prints, and then goes on into the calls.
    GoesOn,
    /// It prints at no disks, as well as at one.
    PrintsAtZero,
}

/// One mistake in the source. Pegs are given by what they are to the caller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fault {
    /// The outermost call's start, spare and goal.
    Outermost([Role; 3]),
    /// Both calls pass the spare where the signature has the goal, and the other way round.
    ArgumentOrder,
    /// What a call passes as its start, spare and goal; `None` if it is missing.
    Call(WhichCall, Option<[Role; 3]>),
    /// What is printed between the calls. Where the recursion stops at no disks, that same statement
    /// prints `for_one_disk` too.
    Printed {
        pegs: Option<[Role; 2]>,
        for_one_disk: bool,
    },
    BaseCase(BaseCase),
    Order([Statement; 3]),
}

impl WhichCall {
    /// What the call should pass as its start, spare and goal.
    pub fn right_pegs(self) -> [Role; 3] {
        match self {
            WhichCall::First => [From, To, Via],
            WhichCall::Second => [Via, From, To],
        }
    }
}

impl Statement {
    pub const RIGHT_ORDER: [Statement; 3] =
        [Statement::Call(WhichCall::First), Statement::Print, Statement::Call(WhichCall::Second)];
}

/// A program that is the textbook recursion but for its faults.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Recursion {
    faults: Vec<Fault>,
    outermost: [Role; 3],
    calls: [Option<[Role; 3]>; 2],
    printed: Option<[Role; 2]>,
    base_case: BaseCase,
    order: [Statement; 3],
}

impl Recursion {
    pub fn with(faults: &[Fault]) -> Recursion {
        let mut recursion = Recursion {
            faults: faults.to_vec(),
            outermost: Role::USUAL_ORDER,
            calls: [WhichCall::First, WhichCall::Second].map(|call| Some(call.right_pegs())),
            printed: Some([From, To]),
            base_case: BaseCase::Prints([From, To]),
            order: Statement::RIGHT_ORDER,
        };
        for &fault in faults {
            match fault {
                Fault::Outermost(pegs) => recursion.outermost = pegs,
                Fault::ArgumentOrder => {
                    recursion.calls.iter_mut().flatten().for_each(|pegs| pegs.swap(1, 2))
                }
                Fault::Call(which, pegs) => recursion.calls[which as usize] = pegs,
                Fault::Printed { pegs, for_one_disk } => {
                    recursion.printed = pegs;
                    if for_one_disk {
                        recursion.base_case = pegs.map_or(BaseCase::Silent, BaseCase::Prints);
                    }
                }
                Fault::BaseCase(base_case) => recursion.base_case = base_case,
                Fault::Order(order) => recursion.order = order,
            }
        }
        recursion
    }

    pub fn faults(&self) -> &[Fault] {
        &self.faults
    }

    /// How many moves it prints for one or more disks, saturated.
    pub fn length(&self, disks: usize) -> u64 {
        let (calls, printed) =
            (self.calls.iter().flatten().count() as u64, u64::from(self.printed.is_some()));
        let for_one_disk = match self.base_case {
            BaseCase::Prints(_) => 1,
            BaseCase::Silent => 0,
            BaseCase::GoesOn => 1 + printed,
            BaseCase::PrintsAtZero => calls + printed,
        };
        (1..disks)
            .fold(for_one_disk, |inner, _| inner.saturating_mul(calls).saturating_add(printed))
    }

    /// Runs it on a tower that should go from one peg to another, showing `print` each disk and its
    /// two pegs for as long as that returns true. Returns whether it always did.
    pub fn run(
        &self,
        disks: usize,
        (from, to): (Peg, Peg),
        print: &mut impl FnMut(usize, Peg, Peg) -> bool,
    ) -> bool {
        let pegs = [from, Peg::third(from, to), to];
        self.call(disks, self.outermost.map(|role| pegs[role as usize]), print)
    }

    fn call(
        &self,
        disks: usize,
        pegs: [Peg; 3],
        print: &mut impl FnMut(usize, Peg, Peg) -> bool,
    ) -> bool {
        let peg = |role: Role| pegs[role as usize];
        match (self.base_case, disks) {
            (BaseCase::PrintsAtZero, 0) => return print(0, peg(From), peg(To)),
            (_, 0) | (BaseCase::Silent, 1) => return true,
            (BaseCase::Prints([from, to]), 1) => return print(1, peg(from), peg(to)),
            (BaseCase::GoesOn, 1) if !print(1, peg(From), peg(To)) => return false,
            _ => {}
        }
        self.order.iter().all(|&statement| match statement {
            Statement::Call(which) => self.calls[which as usize]
                .is_none_or(|roles| self.call(disks - 1, roles.map(peg), print)),
            Statement::Print => {
                self.printed.is_none_or(|[from, to]| print(disks, peg(from), peg(to)))
            }
        })
    }
}
