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

pub(crate) use self::{
    button::{Action, GameRef, Price, buttons, fields, page_buttons},
    causes::bad_record,
    command::{Command, Family, OptionSpec, Spec, Takes, commands},
    error::{Error, Fault, Refusal, Result, blocking, refuse, require},
    feature::{Feature, Notification, PersonalData},
    front::{Earlier, Failure, Front, Permission, Post, Thread, Upload},
    message::{Art, Button, Document, Form, Message, Picture, ROW_LENGTH, Style},
    request::{Call, Input, Place, Request, Value},
    response::{Answer, Hold, Response, Suggestions},
    router::{Router, Routes},
};
