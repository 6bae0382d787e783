use tempfile::TempDir;

use crate::{Ran, command, finish};

fn play_with(file: &str, variables: &[(&str, &str)]) -> Ran {
    let folder = TempDir::new().unwrap();
    std::fs::write(folder.path().join("my.toml"), file).unwrap();
    let mut command = command(folder.path(), &["play", "--config", "my.toml"]);
    finish(command.envs(variables.iter().copied()), "/dam play\n")
}

#[test]
fn the_example_is_valid_with_every_line_switched_on() {
    let example = include_str!("../../config/damhaji.toml");
    let uncommented: Vec<_> = example
        .lines()
        .map(|line| {
            line.strip_prefix('#').filter(|it| it.starts_with(char::is_alphabetic)).unwrap_or(line)
        })
        .collect();
    let ran = play_with(&uncommented.join("\n"), &[]);
    assert!(ran.succeeded, "{}", ran.err);
}

#[test]
fn the_environment_overrides_the_file() {
    let saved_by_notepad = "\u{feff}rules = \"10x10\"\r\n";
    assert!(
        play_with(saved_by_notepad, &[("DAMHAJI_PORT", "80"), ("DAMHAJI_RULES", "")])
            .out
            .contains("· 10×10")
    );
    assert!(play_with(saved_by_notepad, &[("DAMHAJI_RULES", "12x12")]).out.contains("· 12×12"));
}

#[test]
fn a_bad_setting_is_named() {
    for (file, cause) in [
        ("thinkms = 5", "thinkms"),
        ("think_ms = \"long\"", "think_ms"),
        ("think_ms = 9000", "think_ms is at most 5000"),
        ("max_searches = 0", "max_searches is from 1"),
        ("rules = \"9x9\"", "rules: unknown rule"),
        ("discord_api = \"localhost:3000\"", "discord_api"),
        ("language = \"fr\"", "language is en or ms"),
        ("privacy_policy = \"ask me\"", "privacy_policy"),
        ("log_format = \"xml\"", "log_format is plain or json"),
        ("health = \"0.0.0.0:8640\"", "health is a loopback address"),
        ("flood_limit = -1", "flood_limit"),
        ("token =  \"abc\"", "token"),
        ("rules = ", "my.toml"),
    ] {
        let ran = play_with(file, &[]);
        assert!(!ran.succeeded && ran.err.contains(cause), "{file}: {}", ran.err);
    }
}

#[test]
fn a_token_in_the_wrong_file_is_not_repeated() {
    for file in ["DISCORD_TOKEN=the.secret", "\nthe.secret.token", "token = \"the.secret\""] {
        let ran = play_with(file, &[]);
        assert!(!ran.succeeded && !ran.err.contains("secret"), "{}", ran.err);
    }
    assert!(play_with("\nrules = 8x8", &[]).err.contains("line 2"));
}

#[test]
fn a_mistyped_variable_is_an_error_and_a_strange_one_a_warning() {
    for (typed, meant) in [
        ("DAMHAJI_RULE", "DAMHAJI_RULES"),
        ("DAMHAJI_THINK_TIME", "DAMHAJI_THINK_MS"),
        ("DAMHAJI_DATA_DIR", "DAMHAJI_DATA"),
        ("DAMHAJI_HEALTH_PORT", "DAMHAJI_HEALTH"),
        ("damhaji_language", "DAMHAJI_LANGUAGE"),
        ("DAMHAJI_DISCORD_TOKEN", "DISCORD_TOKEN"),
    ] {
        let ran = play_with("", &[(typed, "1")]);
        assert!(
            !ran.succeeded && ran.err.contains(&format!("{typed}; did you mean {meant}?")),
            "{}",
            ran.err
        );
    }
    let ran = play_with("", &[("DAMHAJI_VERSION", "1"), ("DAMHAJI_SERVICE_HOST", "10.0.0.1")]);
    assert!(ran.succeeded && ran.err.contains("DAMHAJI_VERSION") && !ran.err.contains("SERVICE"));
}
