//! The forms for joining a fight, and for changing how somebody in it fares.

use crate::app::{Combatant, Joining};
use crate::view::{Action, Field, Form, Locale, t};

pub fn join_form(locale: Locale, joining: &Joining, in_place: bool) -> Form {
    let field = |id: &str, example: &str| Field::new(t!(locale, id), example);
    let mut fields = vec![
        // The name of one of a GM's characters brings its own bonus.
        Field { is_required: !joining.leads, ..field("join-form.bonus", "+2") },
        Field { text: joining.name.clone().unwrap_or_default(), is_required: true, ..field("join-form.name", "") },
        field("join-form.hp", "27"),
        field("join-form.ac", "14"),
    ];
    fields.extend(joining.leads.then(|| field("join-form.count", "1")));
    Form { title: t!(locale, "join-form"), fields, action: Action::JoinAs { in_place } }
}

pub fn health_form(locale: Locale, combatant: &Combatant) -> Form {
    let field = |id: &str| Field::new(t!(locale, id), t!(locale, &format!("{id}.example")));
    let fields = ["health-form-change", "health-form-condition", "health-form-rounds"].map(field).into();
    Form { title: combatant.name.clone(), fields, action: Action::ChangeHealth(combatant.id) }
}
