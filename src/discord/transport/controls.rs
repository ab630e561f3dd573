//! Menus and forms in Discord's shapes, with their texts cut to its limits.

use serenity::all::{
    CreateActionRow, CreateInputText, CreateModal, CreateSelectMenu, CreateSelectMenuKind, CreateSelectMenuOption,
    InputTextStyle,
};

use crate::view::markup::{one_line, shorten};
use crate::view::{Field, Form, Menu, MenuChoice};

const LONGEST_HEADING: usize = 45;
const LONGEST_TEXT: usize = 100;

pub fn menu(custom_id: String, menu: &Menu) -> CreateActionRow {
    let kind = CreateSelectMenuKind::String { options: menu.choices.iter().map(choice).collect() };
    CreateActionRow::SelectMenu(CreateSelectMenu::new(custom_id, kind).placeholder(cut(&menu.prompt, LONGEST_TEXT)))
}

fn choice(choice: &MenuChoice) -> CreateSelectMenuOption {
    let option = CreateSelectMenuOption::new(cut(&choice.label, LONGEST_TEXT), &choice.value);
    if choice.note.is_empty() { option } else { option.description(cut(&choice.note, LONGEST_TEXT)) }
}

pub fn form(custom_id: String, form: &Form) -> CreateModal {
    let rows = form.fields.iter().enumerate().map(|(place, own)| CreateActionRow::InputText(field(place, own)));
    CreateModal::new(custom_id, cut(&form.title, LONGEST_HEADING)).components(rows.collect())
}

/// A box goes by its place in the form.
fn field(place: usize, field: &Field) -> CreateInputText {
    let style = if field.has_lines { InputTextStyle::Paragraph } else { InputTextStyle::Short };
    let label = cut(&field.label, LONGEST_HEADING);
    let mut input = CreateInputText::new(style, label, place.to_string()).required(field.is_required);
    if !field.example.is_empty() {
        input = input.placeholder(shorten(&field.example, LONGEST_TEXT));
    }
    if field.text.is_empty() { input } else { input.value(&field.text) }
}

fn cut(text: &str, most: usize) -> String {
    shorten(&one_line(text), most)
}
