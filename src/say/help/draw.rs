//! Help for drawing figures.

use super::Page;
use crate::say::{Text, text};

const OUTPUT: (&str, Text) = (
    "output",
    text(
        "The image to write. Its extension picks the format: .svg, .png or .gif",
        "저장할 이미지 파일. 형식은 확장자(.svg, .png, .gif)로 정합니다",
    ),
);

pub(super) const PAGES: &[Page] = &[
    Page {
        command: "hanoi draw",
        about: text(
            "Draw a board, the steps, the call tree or an animation",
            "배치, 풀이 과정, 호출 트리, 애니메이션을 이미지로 그리기",
        ),
        usage: &["N -o FILE [OPTIONS]"],
        arguments: &[
            OUTPUT,
            (
                "view",
                text(
                    "board (default), steps, tree (SVG only) or animation (default for GIF; not PNG)",
                    "board(기본값), steps, tree(SVG 전용), animation(GIF의 기본값, PNG 불가)",
                ),
            ),
            (
                "at",
                text(
                    "Draw the board after move K. Default: 0, the start",
                    "K번째 이동 뒤의 배치를 그림. 기본값: 0(시작)",
                ),
            ),
            (
                "args",
                text(
                    "In the tree, your function's order of pegs. Default: from,via,to",
                    "트리에서 쓸 기둥 인자 순서. 기본값: from,via,to",
                ),
            ),
            (
                "depth",
                text(
                    "In the tree, show calls to depth D only",
                    "트리에서 깊이 D까지의 호출만 표시",
                ),
            ),
        ],
        examples: &[
            ("selfsame hanoi draw 4 -o moves.gif", text("an animation", "애니메이션")),
            ("selfsame hanoi draw 3 --view tree -o tree.svg", text("the call tree", "호출 트리")),
            (
                "selfsame hanoi draw 5 --at 16 -o half.png",
                text("the board after move 16", "16번째 이동 뒤의 배치"),
            ),
        ],
    },
    Page {
        command: "stars draw",
        about: text(
            "Draw the picture, its stages or an animation",
            "그림, 단계별 모습, 애니메이션을 이미지로 그리기",
        ),
        usage: &["N -o FILE [OPTIONS]"],
        arguments: &[
            OUTPUT,
            (
                "view",
                text(
                    "picture (default), steps or animation (default for GIF; not PNG)",
                    "picture(기본값), steps, animation(GIF의 기본값, PNG 불가)",
                ),
            ),
        ],
        examples: &[
            ("selfsame stars draw 243 -o carpet.png", text("the carpet", "카펫")),
            ("selfsame stars draw 27 --view steps -o steps.svg", text("every stage", "모든 단계")),
            (
                "selfsame stars draw 96 --pattern triangle -o t.gif",
                text("an animation", "애니메이션"),
            ),
        ],
    },
];
