//! Discord's documented limits on what a bot sends.

use std::collections::{HashMap, HashSet};

use serde_json::Value;

type Verdict = Result<(), String>;

pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

pub fn is_picture(attachment: &Value) -> bool {
    matches!(
        attachment["filename"].as_str().and_then(|it| it.rsplit('.').next()),
        Some("png" | "gif")
    )
}

fn require(holds: bool, limit: &str) -> Verdict {
    if holds { Ok(()) } else { Err(limit.into()) }
}

fn length(object: &Value, field: &str, least: usize, most: usize) -> Verdict {
    let text = object[field].as_str().unwrap_or_default();
    require(
        (least..=most).contains(&text.chars().count()),
        &format!("{field} has {least} to {most} characters: {text:?}"),
    )
}

pub fn message(body: &Value, files: &HashMap<String, Vec<u8>>) -> Verdict {
    length(body, "content", 0, 2000)?;
    length(body, "nonce", 0, 25)?;
    require(body["content"] != "" || !files.is_empty(), "a message is not empty")?;
    // This one is the bot's own promise: with no list, Discord pings whoever the text names.
    let mentions = &body["allowed_mentions"];
    require(
        mentions["parse"] == Value::Array(Vec::new())
            && mentions["replied_user"] != true
            && items(&mentions["users"]).len() <= 100,
        "nobody is pinged but those who are listed",
    )?;

    let rows = items(&body["components"]);
    require(rows.len() <= 5, "at most 5 rows")?;
    let mut ids = HashSet::new();
    for row in rows {
        require((1..=5).contains(&items(&row["components"]).len()), "1 to 5 buttons in a row")?;
        for button in items(&row["components"]) {
            length(button, "label", 1, 80)?;
            length(button, "custom_id", 1, 100)?;
            require(ids.insert(button["custom_id"].as_str()), "no custom_id twice")?;
        }
    }

    require(items(&body["attachments"]).len() == files.len(), "each file is listed once")?;
    for attachment in items(&body["attachments"]) {
        length(attachment, "description", usize::from(is_picture(attachment)), 1024)?;
        let file = files
            .get(&format!("files[{}]", attachment["id"]))
            .ok_or("an attachment has its file")?;
        require(file.len() <= 10 << 20, "a file has at most 10 MiB")?;
    }
    Ok(())
}

pub fn scheduled_event(event: &Value) -> Verdict {
    length(event, "name", 1, 100)?;
    length(event, "description", 0, 1000)?;
    length(&event["entity_metadata"], "location", 1, 100)?;
    require(
        event["privacy_level"] == 2 && event["entity_type"] == 3,
        "an external event, for members",
    )?;
    let now = time::UtcDateTime::now();
    let now = format!("{}T{:02}:{:02}", now.date(), now.hour(), now.minute());
    let [start, end] = ["scheduled_start_time", "scheduled_end_time"]
        .map(|it| event[it].as_str().unwrap_or_default());
    require(
        start.len() == "2027-01-16T20:30:00Z".len() && *now < *start && start < end,
        "it starts in the future, and then ends",
    )
}

pub fn suggestions(choices: &Value) -> Verdict {
    require(items(choices).len() <= 25, "at most 25 choices")?;
    items(choices)
        .iter()
        .try_for_each(|choice| length(choice, "name", 1, 100).and(length(choice, "value", 1, 100)))
}

pub fn form(form: &Value) -> Verdict {
    length(form, "custom_id", 1, 100)?;
    length(form, "title", 1, 45)?;
    require((1..=5).contains(&items(&form["components"]).len()), "a form has one to five inputs")?;
    items(&form["components"]).iter().try_for_each(|label| {
        let input = &label["component"];
        let is_known = matches!(input["type"].as_u64(), Some(4..=6));
        require(label["type"] == 18 && is_known, "a text box or a menu is in a label")?;
        if input.get("value").is_some() {
            length(input, "value", 1, 4000)?;
        }
        length(label, "label", 1, 45)
    })
}

pub fn thread(body: &Value) -> Verdict {
    length(body, "name", 1, 100).and(archive_time(body))
}

pub fn archive_time(body: &Value) -> Verdict {
    let minutes = body["auto_archive_duration"].as_u64();
    require(minutes.is_none_or(|it| [60, 1440, 4320, 10080].contains(&it)), "a known archive time")
}

/// A command, or one of its subcommands or options.
pub fn command(command: &Value) -> Verdict {
    length(command, "name", 1, 32)?;
    length(command, "description", 1, 100)?;
    let name = command["name"].as_str().unwrap_or_default();
    require(
        !name.contains(|c: char| c.is_uppercase() || c.is_whitespace()),
        "a name in lower case",
    )?;
    suggestions(&command["choices"])?;
    require(
        command["autocomplete"] != true || items(&command["choices"]).is_empty(),
        "choices or autocomplete",
    )?;
    let options = items(&command["options"]);
    require(options.len() <= 25, "at most 25 options")?;
    require(
        options.is_sorted_by_key(|option| option["required"] != true),
        "required options first",
    )?;
    require(text_length(command) <= 8000, "a command's text has at most 8000 characters")?;
    options.iter().try_for_each(self::command)
}

fn text_length(part: &Value) -> usize {
    let own = ["name", "description", "value"].map(|it| part[it].as_str().map_or(0, str::len));
    let inner = items(&part["options"]).iter().chain(items(&part["choices"]));
    own.into_iter().chain(inner.map(text_length)).sum()
}

#[test]
fn the_limits_refuse_what_discord_would() {
    use serde_json::json;
    let button = |id: &str| json!({ "label": "a1", "custom_id": id });
    let row =
        |ids: &[&str]| json!({ "components": ids.iter().copied().map(button).collect::<Vec<_>>() });
    let check = |field: &str, value: Value| {
        let mut body = json!({ "content": "hello", "allowed_mentions": { "parse": [] } });
        body[field] = value;
        message(&body, &HashMap::new())
    };
    assert_eq!(check("components", json!([row(&["a", "b", "c", "d", "e"])])), Ok(()));
    for (field, value) in [
        ("content", json!("x".repeat(2001))),
        ("content", json!("")),
        ("allowed_mentions", Value::Null),
        ("components", json!([row(&["a", "b", "c", "d", "e", "f"])])),
        ("components", json!(["a", "b", "c", "d", "e", "f"].map(|id| row(&[id])))),
        ("components", json!([row(&["a"]), row(&["a"])])),
        ("components", json!([row(&[&"a".repeat(101)])])),
        ("attachments", json!([{ "id": 0, "description": "a board" }])),
    ] {
        assert!(check(field, value.clone()).is_err(), "{field}: {value}");
    }
}
