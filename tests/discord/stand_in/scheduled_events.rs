//! The server's scheduled events.

use serde_json::{Value, json};

use super::routes::Reply;
use super::{BOT, CREATE_EVENTS, World, limits};

impl World {
    pub(super) fn schedule(&mut self, method: &str, id: Option<u64>, json: &Value) -> Reply {
        if method == "GET" {
            return Ok(self.scheduled_events.values().cloned().collect());
        } else if self.permissions & CREATE_EVENTS == 0 {
            self.violations.push("each refusal counts towards a block, so none is invited".into());
            return Err((403, 50013));
        } else if id.is_some_and(|it| !self.scheduled_events.contains_key(&it)) {
            return Err((404, 10070));
        }
        let id = id.unwrap_or_else(|| self.new_id());
        if method == "DELETE" {
            self.scheduled_events.remove(&id);
            return Ok(Value::Null);
        }
        self.enforce(limits::scheduled_event(json))?;
        let mut event = json.clone();
        event["id"] = json!(id.to_string());
        event["creator_id"] = json!(BOT.to_string());
        self.scheduled_events.insert(id, event.clone());
        Ok(event)
    }
}
