//! A form in the terminal, whose answer is typed on the lines that follow it.

use super::typed::person;
use crate::chat::{Form, FormReply, Input, Value};

pub(super) struct OpenForm {
    form: Form,
    lines: Vec<String>,
}

impl OpenForm {
    pub(super) fn show(form: Form) -> Self {
        eprintln!("{}", form.title);
        if let Some(text) = &form.text {
            let ending = if text.has_several_lines { ", and then an empty line" } else { "" };
            eprintln!("{}{ending}:", text.label);
        }
        if let Some(label) = &form.member {
            eprintln!("{label}, as @NAME:");
        }
        Self { form, lines: Vec::new() }
    }

    /// Takes a line, and gives the form as it is filled in if that was its last.
    pub(super) fn read(&mut self, line: &str) -> Option<Input> {
        let Form { id, text, member, .. } = &self.form;
        let line = line.trim();
        let reply = if member.is_some() && (text.is_none() || line.starts_with('@')) {
            FormReply { member: Some(Value::Person(person(line))), ..FormReply::default() }
        } else {
            self.lines.push(line.into());
            if text.as_ref().is_some_and(|it| it.has_several_lines) && !line.is_empty() {
                return None;
            }
            FormReply { text: self.lines.join("\n"), ..FormReply::default() }
        };
        Some(Input::Form { id: id.clone(), reply })
    }
}
