//! The words that mean something in a move, in the languages that tutorials are written in.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};
use std::sync::LazyLock;

use super::{Class, Cue, Kind};
use crate::notation::read::label::Label;

const fn word(class: Class) -> Kind {
    Kind::Word(class)
}

const fn number(number: u64) -> Kind {
    Kind::Weak(Label::of_number(number))
}

/// In lower case. A word stands in one row only.
const WORDS: &[(Kind, &str)] = &[
    (
        word(Class::From),
        "from frm off von vom de du depuis del desde da dal dalla dallo van från fra od ze din dari từ с со из от з із зі από من از 从 從 由 自 จาก",
    ),
    (
        word(Class::To),
        "to onto into towards toward nach zu zum zur vers à au hacia hasta para pra ao al alla allo verso naar till til na ke sang đến tới на в во к до στο στον στη إلى الى به 到 至 向 往 ไป",
    ),
    (word(Class::FromOrTo), "do"),
    (word(Class::ThenTo), "on in at auf sur en su sul sulla op pe på"),
    (
        word(Class::FromAfter),
        "에서 에서부터 부터 로부터 으로부터 의 から より dan den tan ten से ról ről",
    ),
    (word(Class::ToAfter), "로 으로 에 까지 に へ まで ye ya पर ra"),
    (
        word(Class::Via),
        "via using through über mittels usando utilizando через используя 借助 经过 通过 利用",
    ),
    (
        word(Class::Disk),
        "disk disc ring plate piece block scheibe disque disco disko anneau anillo schijf skiva skive krążek dysk kotouč cakram piringan đĩa диск кольцо δίσκο 원반 원판 디스크 고리 블록 盘 盤 盘子 盤子 圆盘 圓盤 碟 碟子 圆环 円盤 円板 ディスク リング",
    ),
    (
        word(Class::Disks),
        "disks discs rings plates pieces blocks scheiben disques discos dischi schijven диска дисков диски substack subtower pile 원반들 원판들",
    ),
    (
        word(Class::Peg),
        "peg rod pole tower post stick pin needle pillar column stack spindle position stab turm stapel stange säule tour tige piquet pilier poteau torre poste varilla aguja pino haste estaca piolo palo asta paal toren pinne słupka słupek tiang menara cột cọc стержня стержень стержне башни башню столбика столбик штыря штырь 기둥 막대 장대 봉 탑 타워 말뚝 축 폴 柱 柱子 塔 杆 座 针 軸 棒 杭 ポール",
    ),
    (
        word(Class::Step),
        "step turn schritt zug étape etape coup paso passo movimiento movimento mossa stap krok langkah bước шаг ход 단계 스텝 회 회차 순서 步 步骤 步驟 次 手 手目 回 回目 手順 ステップ",
    ),
    (word(Class::Ordinal), "st nd rd th 번 번째 째 호 号 號 番 番目 枚目"),
    (word(Class::OrdinalBefore), "第"),
    (word(Class::Counter), "개 장 个 個 枚 块"),
    (
        word(Class::Move),
        "move moves moved moving mov mv shift shifted transfer transferred take put place go goes bewege bewegen verschiebe schiebe lege déplacer déplacez déplace deplacer mover mueve mueva mova move muovi sposta verplaats flytta перенести переместить переложить перемещаем 이동 옮긴다 옮깁니다 옮기기 옮김 移 移动 移動 搬 挪 移す",
    ),
    (word(Class::And), "and und et 와 과 및 和 と"),
    (word(Class::Of), "of"),
    (
        word(Class::Filler),
        "the top topmost upper no nr num number id it is then next der die das dem la le el il lo het номер 을 를 은 는 이 가 으 위 맨 쪽 把 将 將 的 上 编号 为 を の",
    ),
    (word(Class::Call), "hanoi hanio toh solve gather scatter recurse 하노이"),
    (
        word(Class::Code),
        "print printf println cout writeline append push def return yield console assert",
    ),
    (
        word(Class::Cue(Cue::Omission)),
        "etc continue continues continuing repeat omitted skipped truncated similarly more forth until usw 생략 중략 반복 계속 省略 以此类推",
    ),
    (
        word(Class::Cue(Cue::Aside)),
        "example instance comparison verify verification verifying check checking recap note explanation few beispiel exemple ejemplo 예 예시 예를 검증 확인 설명 참고 例 验证",
    ),
    (
        word(Class::Cue(Cue::Answer)),
        "answer final solution again corrected correction revised redo restart retry wait actually instead summary antwort lösung réponse respuesta ответ 답 정답 답안 최종 다시 수정 答案 最终 答え",
    ),
    (
        Kind::Weak(Label::LEFT),
        "left leftmost links linken gauche izquierda esquerda sinistra левого левый 왼쪽 왼 좌 좌측 左 左边",
    ),
    (
        Kind::Weak(Label::MIDDLE),
        "middle mid center centre central mitte mittleren milieu centro medio meio среднего средний 가운데 중간 중앙 중 中 中间 中間 中央 真ん中",
    ),
    (
        Kind::Weak(Label::RIGHT),
        "right rightmost rechts rechten droite derecha direita destra правого правый 오른쪽 오른 우 우측 右 右边",
    ),
    (
        Kind::Weak(Label::SOURCE),
        "source src start origin orig begin beg beginning initial init starting quelle anfang départ depart origine origen origem inicio sorgente partenza откуда 출 출발 출발지 출발점 시작 시작점 源 起始 起点 出発 移動元",
    ),
    (
        Kind::Weak(Label::SPARE),
        "auxiliary auxilary auxillary aux spare helper help temp tmp temporary buffer intermediate inter extra hilf hilfe hilfsstab ablage auxiliaire intermédiaire auxiliar ausiliario appoggio 경 경유 경유지 보조 임시 辅助 中转 作業 補助",
    ),
    (
        Kind::Weak(Label::TARGET),
        "target destination dst dest des end goal finish tgt ziel senke arrivée arrivee destino destinazione arrivo куда 목 목표 목적 목적지 도착 도착지 도착점 끝 대상 目标 目標 目的 终点 移動先",
    ),
    (number(1), "one first 첫 甲"),
    (number(2), "two second ii 두 乙"),
    (number(3), "three third iii 세 丙"),
    (number(4), "four fourth iv 네"),
];

/// The running hash of a word's characters, in lower case.
#[derive(Clone, Copy)]
pub(super) struct Spelling(pub u64);

impl Spelling {
    pub const EMPTY: Spelling = Spelling(0xCBF2_9CE4_8422_2325);

    pub fn then(self, character: char) -> Spelling {
        let lower = match character {
            '\0'..='\x7F' => character.to_ascii_lowercase(),
            '\u{3000}'.. => character,
            _ => character.to_lowercase().next().unwrap_or(character),
        };
        Spelling((self.0.rotate_left(23) ^ u64::from(lower)).wrapping_mul(MIXER))
    }

    /// What a token keeps of it.
    pub fn short(self) -> u32 {
        (self.0 >> 32) as u32
    }

    pub fn meaning(self) -> Option<Kind> {
        MEANINGS.get(&self.0).copied().flatten()
    }
}

/// The longest known word that `text` starts with, for scripts that leave no spaces between words.
pub(super) fn longest_word(text: &str) -> Option<(Kind, usize, Spelling)> {
    let (mut spelling, mut longest) = (Spelling::EMPTY, None);
    for (at, character) in text.char_indices() {
        spelling = spelling.then(character);
        match MEANINGS.get(&spelling.0) {
            Some(&Some(kind)) => longest = Some((kind, at + character.len_utf8(), spelling)),
            Some(None) => {}
            None => break,
        }
    }
    longest
}

/// `None` is for the beginning of a longer word.
static MEANINGS: LazyLock<HashMap<u64, Option<Kind>, QuickHash>> = LazyLock::new(|| {
    let mut meanings = HashMap::with_capacity_and_hasher(1024, QuickHash::default());
    for &(kind, words) in WORDS {
        for word in words.split(' ') {
            let mut spelling = Spelling::EMPTY;
            for character in word.chars() {
                spelling = spelling.then(character);
                if super::lexer::is_unspaced(character) {
                    meanings.entry(spelling.0).or_insert(None);
                }
            }
            meanings.insert(spelling.0, Some(kind));
        }
    }
    meanings
});

const MIXER: u64 = 0x9E37_79B9_7F4A_7C15;

/// For tables of a bounded size, where crafted collisions can cost little.
pub(in crate::notation::read) type QuickHash = BuildHasherDefault<QuickHasher>;

#[derive(Default)]
pub(in crate::notation::read) struct QuickHasher(u64);

impl Hasher for QuickHasher {
    fn write(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        words.iter().for_each(|word| self.write_u64(u64::from_le_bytes(*word)));
        match bytes.last_chunk() {
            Some(last) => self.write_u64(u64::from_le_bytes(*last)),
            None => self.write_u64(rest.iter().fold(0, |word, &byte| word << 8 | u64::from(byte))),
        }
    }

    fn write_u64(&mut self, word: u64) {
        self.0 = (self.0.rotate_left(23) ^ word).wrapping_mul(MIXER);
    }

    fn write_usize(&mut self, word: usize) {
        self.write_u64(word as u64);
    }

    fn finish(&self) -> u64 {
        self.0.rotate_left(26)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_word_has_two_meanings() {
        for &(kind, words) in WORDS {
            for word in words.split(' ') {
                let spelling = word.chars().fold(Spelling::EMPTY, Spelling::then);
                assert_eq!(spelling.meaning(), Some(kind), "{word}");
            }
        }
    }
}
