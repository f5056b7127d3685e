//! Every `console` block in the manual is run. `TRYCMD=overwrite cargo test --test docs` rewrites
//! their output.

#[test]
fn the_examples_in_the_manual_are_true() {
    trycmd::TestCases::new()
        .env("SELFSAME_LANG", "en")
        .env("NO_COLOR", "1")
        .case("README*.md")
        .case("docs/*.md");
}
