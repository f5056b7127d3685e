//! Help for `selfsame` itself, and for the commands that install its help.

use super::Page;
use crate::say::text;

pub(super) const PAGES: &[Page] = &[
    Page {
        command: "",
        about: text(
            "Solve, show and debug the Tower of Hanoi and the recursive star pattern",
            "하노이의 탑과 재귀 별 찍기를 풀고, 보여 주고, 틀린 곳을 찾아 줍니다",
        ),
        usage: &["COMMAND ..."],
        arguments: &[],
        examples: &[
            ("selfsame hanoi 3", text("the seven moves", "이동 일곱 번")),
            ("selfsame hanoi trace 3", text("the calls that make them", "그 이동을 만드는 호출")),
            ("selfsame stars 27", text("the star carpet", "별 카펫")),
            (
                "selfsame judge 11729 answer.py",
                text("find the bug in your program", "내 프로그램의 버그 찾기"),
            ),
            (
                "selfsame hanoi check 3 moves.txt",
                text("find the mistake in a list", "이동 목록의 실수 찾기"),
            ),
            ("selfsame web", text("play and watch in a browser", "브라우저에서 해 보기")),
        ],
    },
    Page {
        command: "completions",
        about: text("Print a completion script for a shell", "셸 자동 완성 스크립트 출력"),
        usage: &["SHELL"],
        arguments: &[(
            "shell",
            text("bash, zsh, fish, powershell or elvish", "bash, zsh, fish, powershell, elvish"),
        )],
        examples: &[
            ("source <(selfsame completions bash)", text("in ~/.bashrc", "~/.bashrc에 추가")),
            ("selfsame completions fish | source", text("in config.fish", "config.fish에 추가")),
        ],
    },
    Page {
        command: "man",
        about: text(
            "Print the man page, or write one for every command",
            "man 페이지 출력 또는 모든 명령의 페이지 저장",
        ),
        usage: &["[--export DIR]"],
        arguments: &[(
            "export",
            text("Write every command's page into DIR", "모든 명령의 페이지를 DIR에 저장"),
        )],
        examples: &[
            ("selfsame man | man -l -", text("read it now", "바로 읽기")),
            ("selfsame man --export ~/.local/share/man/man1", text("install them", "설치하기")),
        ],
    },
];
