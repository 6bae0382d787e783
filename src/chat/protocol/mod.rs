//! What `chat` and its fronts say to each other, and how commands and buttons are declared.

mod button;
mod causes;
mod command;
mod error;
mod feature;
mod front;
mod message;
pub(crate) mod names;
pub(crate) mod params;
mod request;
mod response;
mod router;

pub(crate) use self::button::{Action, GameRef, Price, buttons, fields, page_buttons};
pub(crate) use self::causes::bad_record;
pub(crate) use self::command::{Command, Family, OptionSpec, Spec, Takes, commands};
pub(crate) use self::error::{Error, Fault, Refusal, Result, blocking, refuse, require};
pub(crate) use self::feature::{Feature, Notification, PersonalData};
pub(crate) use self::front::{
    Earlier, Failure, Filled, Front, Permission, Post, ScheduledEvent, Scheduling, Thread, Upload,
};
pub(crate) use self::message::{
    Art, Button, Document, Form, Message, Picture, ROW_LENGTH, RoleMenu, Style, TextBox,
};
pub(crate) use self::request::{Call, FormReply, Input, Place, Request, Value};
pub(crate) use self::response::{Answer, Hold, Response, Suggestions};
pub(crate) use self::router::{Router, Routes};
