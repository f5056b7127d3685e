//! What the Play view tells after each action. Screen readers announce the same words.

use crate::hanoi::{IllegalMove, Move};
use crate::say::words::{grouped, plural};
use crate::say::{Coded, Lang, Say};

pub(crate) enum News {
    Ready {
        disks: usize,
        goal: usize,
    },
    Restarted,
    Lifted {
        disk: usize,
    },
    Moved(Move),
    /// The best finish is now `wasted` moves longer.
    Detour {
        made: Move,
        wasted: u64,
    },
    Refused(IllegalMove),
    Hint(Move),
    Solved {
        moves: u64,
        minimum: u64,
    },
}

fn moved(lang: Lang, Move { disk, from, to }: Move) -> String {
    say!(lang,
        en: "Disk {disk} went from peg {from} to peg {to}.";
        ko: "{disk}번 원반을 {from}번 기둥에서 {to}번 기둥으로 옮겼습니다.")
}

impl Say for News {
    fn say(&self, lang: Lang) -> String {
        match *self {
            News::Ready { disks: 1, goal } => {
                say!(lang, en: "Move the disk to peg {goal}."; ko: "원반을 {goal}번 기둥으로 옮기세요.")
            }
            News::Ready { disks, goal } => say!(lang,
                en: "Move all {disks} disks to peg {goal}, one at a time, never onto a smaller one.";
                ko: "원반 {disks}개를 하나씩 {goal}번 기둥으로 옮기세요. 작은 원반 위에는 놓을 수 없습니다."),
            News::Restarted => say!(lang,
                en: "Back at the start. Undo brings the last game back.";
                ko: "처음으로 돌아왔습니다. 실행 취소하면 하던 게임으로 돌아갑니다."),
            News::Lifted { disk } => say!(lang,
                en: "Disk {disk} is in your hand. Choose a peg for it.";
                ko: "{disk}번 원반을 들었습니다. 놓을 기둥을 고르세요."),
            News::Moved(made) => moved(lang, made),
            News::Detour { made, wasted } => say!(lang,
                en: "{} That leaves the shortest path and costs {wasted} extra move{}.", moved(lang, made), plural(wasted == 1);
                ko: "{} 최단 경로를 벗어나 이동이 {wasted}회 늘었습니다.", moved(lang, made)),
            News::Refused(fault) => fault.say(lang),
            News::Hint(Move { disk, from, to }) => say!(lang,
                en: "Hint: move disk {disk} from peg {from} to peg {to}.";
                ko: "힌트: {disk}번 원반을 {from}번 기둥에서 {to}번 기둥으로 옮기세요."),
            News::Solved { moves, minimum } if moves == minimum => say!(lang,
                en: "Solved in {} move{}. It cannot be done in fewer.", grouped(moves), plural(moves == 1);
                ko: "{}회 만에 풀었습니다. 이보다 적게는 풀 수 없습니다.", grouped(moves)),
            News::Solved { moves, minimum } => say!(lang,
                en: "Solved in {} moves. It can be done in {}.", grouped(moves), grouped(minimum);
                ko: "{}회 만에 풀었습니다. 최소 횟수는 {}회입니다.", grouped(moves), grouped(minimum)),
        }
    }
}

impl Coded for News {
    fn code(&self) -> &'static str {
        match self {
            News::Ready { .. } => "ready",
            News::Restarted => "restarted",
            News::Lifted { .. } => "lifted",
            News::Moved(_) => "moved",
            News::Detour { .. } => "detour",
            News::Refused(_) => "refused",
            News::Hint(_) => "hint",
            News::Solved { .. } => "solved",
        }
    }
}
