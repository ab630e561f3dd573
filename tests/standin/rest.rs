//! The REST routes that the bot may use. Any other is a violation.

use std::convert::Infallible;
use std::fmt::Display;
use std::sync::Arc;
use std::time::Instant;

use axum::Router;
use axum::body::{Bytes, to_bytes};
use axum::extract::{Request, State};
use axum::http::request::Parts;
use axum::http::{HeaderName, Method, StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::serve::ListenerExt;
use serde_json::{Value, json};
use tokio::net::TcpListener;

use super::faults::{Failure, Form};
use super::gateway::DAILY_IDENTIFIES;
use super::interactions::ACKNOWLEDGE_WITHIN;
use super::message::Payload;
use super::refusal::{Refusal, require};
use super::server::Discord;
use super::who::ALICE;
use super::wire::{self, APPLICATION, INTERACTION_TOKEN_PREFIX};

const LARGEST_REQUEST: usize = 128 << 20;

pub(super) async fn serve(listener: TcpListener, discord: Arc<Discord>) {
    let listener = listener.tap_io(|socket| drop(socket.set_nodelay(true)));
    axum::serve(listener, Router::new().fallback(handle).with_state(discord)).await.expect("REST is served");
}

async fn handle(State(discord): State<Arc<Discord>>, request: Request) -> Response {
    let (head, body) = request.into_parts();
    // A bot killed in mid-request has broken no rule.
    let Ok(body) = to_bytes(body, LARGEST_REQUEST).await else { return StatusCode::PAYLOAD_TOO_LARGE.into_response() };
    let response = route(&discord, &head, body).await.unwrap_or_else(|refusal| {
        if refusal.is_violation {
            discord.state().violations.push(format!("{} {}: {}", head.method, head.uri, refusal.reason));
        }
        (refusal.status, reply(json!({"code": refusal.code, "message": refusal.reason}))).into_response()
    });
    discord.changed.notify_waiters();
    let latency = {
        let state = discord.state();
        state.faults.latency_of(state.callbacks)
    };
    if let Some(latency) = latency {
        tokio::time::sleep(latency).await;
    }
    response
}

async fn route(discord: &Discord, head: &Parts, body: Bytes) -> Result<Response, Refusal> {
    if let Some(id) = head.uri.path().strip_prefix("/cdn/") {
        require(!head.headers.contains_key(header::AUTHORIZATION), "the token was sent with a download")?;
        return Ok(discord.state().uploads.get(id).cloned().ok_or(StatusCode::NOT_FOUND).into_response());
    }
    let path: Vec<_> = head.uri.path().strip_prefix("/api/v10/").ok_or_else(no_route)?.split('/').collect();
    match (head.method.as_str(), path.as_slice()) {
        ("POST", ["interactions", id, token, "callback"]) => {
            let interaction = interaction_of(token)?;
            require(id.parse() == Ok(interaction), "the token is another interaction's")?;
            callback(discord, interaction, head, body).await
        }
        (_, ["webhooks", application, token, rest @ ..]) => {
            check_application(application)?;
            webhook(discord, interaction_of(token)?, rest, head, body).await
        }
        ("GET", ["gateway"]) => Ok(reply(json!({"url": discord.gateway_url}))),
        _ if !discord.state().faults.accepts(header_text(head, header::AUTHORIZATION).strip_prefix("Bot ")) => {
            Err(Refusal::new(StatusCode::UNAUTHORIZED, 0, "401: Unauthorized").excused_if(true))
        }
        ("GET", ["gateway", "bot"]) => {
            let state = discord.state();
            let remaining = DAILY_IDENTIFIES.saturating_sub(state.faults.earlier_identifies + state.gateway.identifies);
            Ok(reply(json!({
                "url": discord.gateway_url, "shards": discord.recommended_shards,
                "session_start_limit":
                    {"total": DAILY_IDENTIFIES, "remaining": remaining, "reset_after": 3_600_000, "max_concurrency": 1},
            })))
        }
        ("GET", ["oauth2", "applications", "@me"] | ["applications", "@me"]) => {
            let mut application = wire::application();
            application["interactions_endpoint_url"] = discord.state().faults.interactions_endpoint.into();
            Ok(reply(application))
        }
        ("PATCH", ["channels", channel, "messages", message]) => {
            let [channel, message] = [channel, message].map(|id| id.parse().map_err(malformed));
            let changes = payload(&body, Vec::new())?;
            Ok(reply(wire::message(discord.state().ledger.edit_in_channel(channel?, message?, changes)?)))
        }
        ("GET", ["users", "@me"]) => Ok(reply(wire::bot_user())),
        ("GET", ["users", id]) => Ok(reply(wire::user(ALICE.look_up(id.parse().map_err(malformed)?)))),
        ("GET" | "PUT", ["applications", application, scope @ .., "commands"]) => {
            check_application(application)?;
            let server = match scope {
                [] => None,
                ["guilds", id] => Some(id.parse().map_err(malformed)?),
                _ => return Err(no_route()),
            };
            if server.is_some() && discord.state().faults.outside_servers {
                return Err(Refusal::new(StatusCode::FORBIDDEN, 50001, "Missing Access").excused_if(true));
            }
            if head.method == Method::PUT {
                let commands = serde_json::from_slice(&body).map_err(malformed)?;
                discord.state().registry.overwrite(server, &commands)?;
            }
            Ok(reply(discord.state().registry.in_scope(server).into()))
        }
        _ => Err(no_route()),
    }
}

async fn callback(discord: &Discord, id: u64, head: &Parts, body: Bytes) -> Result<Response, Refusal> {
    let arrived = Instant::now();
    let (json, files) = split(head, body).await?;
    let asked = head.uri.query().is_some_and(|query| query.split('&').any(|pair| pair == "with_response=true"));
    let (with_response, delay, failure) = {
        let mut state = discord.state();
        state.callbacks += 1;
        let with_response = asked && !state.faults.bare_callbacks;
        if let Some(response) = state.meter.acknowledge(id, arrived, &json, !files.is_empty())? {
            return Ok(if with_response { reply_text(response) } else { no_content() });
        }
        if !state.ledger.interactions.contains_key(&id) && state.meter.has_fired(id) {
            return Err(Refusal::new(StatusCode::BAD_REQUEST, 40060, "acknowledged twice").excused_if(true));
        }
        let failure = state.faults.failures.pop_front();
        // The bot may send a second copy of a callback whose answer is this slow.
        let is_hung = state.faults.latency.as_ref().is_some_and(|latency| *latency.start() >= ACKNOWLEDGE_WITHIN);
        let is_disturbed = failure.is_some() || is_hung || !state.faults.callback_delay.is_zero();
        state.ledger.interaction(id)?.disturbed |= is_disturbed;
        (with_response, state.faults.callback_delay, failure)
    };
    if !delay.is_zero() {
        tokio::time::sleep(delay).await;
    }
    if let Some(failure) = failure.filter(|failure| !failure.takes_effect) {
        return Ok(fail(failure).await);
    }
    let response = discord.state().ledger.acknowledge(id, arrived, payload(&json, files)?)?;
    Ok(match failure {
        Some(failure) => fail(failure).await,
        None if with_response => reply(response),
        None => no_content(),
    })
}

async fn webhook(discord: &Discord, id: u64, path: &[&str], head: &Parts, body: Bytes) -> Result<Response, Refusal> {
    let (json, files) = split(head, body).await?;
    let mut state = discord.state();
    if !state.ledger.interactions.contains_key(&id) && state.meter.has_fired(id) {
        let message = state.meter.webhook(&head.method);
        return Ok(message.map_or_else(no_content, reply_text));
    }
    let name = |segment: &str| segment.replace("%40", "@");
    let message = match (head.method.as_str(), path) {
        ("POST", []) => state.ledger.follow_up(id, payload(&json, files)?)?,
        ("GET", ["messages", message]) => state.ledger.find(id, &name(message))?,
        ("PATCH", ["messages", message]) => state.ledger.edit(id, &name(message), payload(&json, files)?)?,
        ("DELETE", ["messages", message]) => return state.ledger.delete(id, &name(message)).map(|()| no_content()),
        _ => return Err(no_route()),
    };
    Ok(reply(wire::message(message)))
}

/// Separates a request's JSON from its files.
async fn split(head: &Parts, body: Bytes) -> Result<(Bytes, Vec<(String, Vec<u8>)>), Refusal> {
    let content_type = header_text(head, header::CONTENT_TYPE);
    if body.is_empty() || content_type.starts_with("application/json") {
        return Ok((body, Vec::new()));
    }
    let boundary = multer::parse_boundary(content_type).map_err(malformed)?;
    let mut form = multer::Multipart::new(futures_util::stream::iter([Ok::<_, Infallible>(body)]), boundary);
    let mut json = Bytes::new();
    let mut files = Vec::new();
    while let Some(field) = form.next_field().await.map_err(malformed)? {
        let name = field.name().unwrap_or_default().to_owned();
        let file_name = field.file_name().map(str::to_owned);
        let bytes = field.bytes().await.map_err(malformed)?;
        match file_name {
            Some(file_name) if name.starts_with("files[") => files.push((file_name, bytes.into())),
            _ if name == "payload_json" => json = bytes,
            _ => return Err(Refusal::invalid(format!("the form has an unknown part, {name:?}"))),
        }
    }
    Ok((json, files))
}

fn payload(json: &[u8], files: Vec<(String, Vec<u8>)>) -> Result<Payload, Refusal> {
    Ok(Payload { json: Value::Object(serde_json::from_slice(json).map_err(malformed)?), files })
}

fn interaction_of(token: &str) -> Result<u64, Refusal> {
    let id = token.strip_prefix(INTERACTION_TOKEN_PREFIX).and_then(|id| id.parse().ok());
    id.ok_or_else(|| Refusal::new(StatusCode::UNAUTHORIZED, 50027, "invalid interaction token"))
}

fn check_application(id: &str) -> Result<(), Refusal> {
    require(id.parse() == Ok(APPLICATION), "the application is not the bot's")
}

fn header_text(head: &Parts, name: HeaderName) -> &str {
    head.headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default()
}

fn no_route() -> Refusal {
    Refusal::new(StatusCode::NOT_FOUND, 0, "the bot has no business with this route")
}

fn malformed(error: impl Display) -> Refusal {
    Refusal::invalid(format!("malformed request: {error}"))
}

async fn fail(failure: Failure) -> Response {
    if failure.form == Form::Hang {
        return std::future::pending().await;
    }
    let Some(wait) = failure.retry_after else {
        return (failure.status, reply(json!({"code": 0, "message": failure.status.to_string()}))).into_response();
    };
    let seconds = wait.as_secs_f64();
    let body = match failure.form {
        Form::Html => axum::response::Html("<h1>Error 1015</h1>").into_response(),
        _ => reply(json!({"message": "rate limited", "retry_after": seconds, "global": false})),
    };
    (failure.status, [(header::RETRY_AFTER, seconds.ceil().to_string())], body).into_response()
}

fn reply(json: Value) -> Response {
    reply_text(json.to_string())
}

fn reply_text(json: String) -> Response {
    ([(header::CONTENT_TYPE, "application/json")], json).into_response()
}

fn no_content() -> Response {
    StatusCode::NO_CONTENT.into_response()
}
