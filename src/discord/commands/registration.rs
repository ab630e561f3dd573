//! Tells Discord of the commands, with their names and descriptions from `locales/`.

use std::borrow::Cow;
use std::num::NonZeroU64;

use serenity::all::{CurrentApplicationInfo, GuildId, Http, InstallationContext, InteractionContext};

use super::Command;
use crate::view::{Locale, t};

pub async fn register(
    http: &Http,
    application: &CurrentApplicationInfo,
    guild: Option<NonZeroU64>,
) -> serenity::Result<()> {
    let allowed = &application.integration_types_config;
    let on_accounts = guild.is_none() && (allowed.is_empty() || allowed.contains_key(&InstallationContext::User));
    // The link is logged first, as registering in a server fails until that server has added the bot.
    let link = format!("https://discord.com/oauth2/authorize?client_id={}", application.id);
    tracing::info!("add the bot to a server: {link}&scope=bot+applications.commands&permissions=0");
    if on_accounts {
        tracing::info!("or to your account: {link}&scope=applications.commands&integration_type=1");
    }
    let installs = vec![InstallationContext::Guild, InstallationContext::User];
    let places = vec![InteractionContext::Guild, InteractionContext::BotDm, InteractionContext::PrivateChannel];
    let mut all = super::all();
    for command in &mut all {
        describe(command, "command");
        if on_accounts {
            command.install_context = Some(installs.clone());
            command.interaction_context = Some(places.clone());
        }
    }
    let mut definitions = poise::builtins::create_application_commands(&all);
    let on_message = super::roll_this::definition();
    definitions.push(if on_accounts { on_message.integration_types(installs).contexts(places) } else { on_message });
    match guild {
        Some(guild) => GuildId::from(guild).set_commands(http, definitions).await?,
        None => serenity::all::Command::set_global_commands(http, definitions).await?,
    };
    Ok(())
}

fn translations(id: &str) -> Cow<'static, [(Cow<'static, str>, Cow<'static, str>)]> {
    Locale::translations(id).map(|(tag, text)| (tag.into(), text.into())).collect()
}

fn describe(command: &mut Command, parent: &str) {
    let id = format!("{parent}-{}", command.name);
    let about = format!("{id}.about");
    command.name_localizations = translations(&id);
    command.description_localizations = translations(&about);
    command.description = Some(t!(Locale::English, &about).into());
    for parameter in &mut command.parameters {
        // A command's own description of an option replaces the general one.
        let name = format!("option-{}", parameter.name);
        let own = format!("{id}.{}", parameter.name);
        let about = if Locale::English.find(&own, []).is_some() { own } else { format!("{name}.about") };
        parameter.name_localizations = translations(&name);
        parameter.description_localizations = translations(&about);
        parameter.description = Some(t!(Locale::English, &about).into());
    }
    for subcommand in &mut command.subcommands {
        describe(subcommand, &id);
    }
}
