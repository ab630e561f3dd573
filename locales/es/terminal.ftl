## Starting the bot

token-missing = DISCORD_TOKEN no está definido.
token-refused = Discord no acepta DISCORD_TOKEN.
token-steps =
    Para obtener un token:
    1. Abre https://discord.com/developers/applications y elige New Application.
    2. En Bot, elige Reset Token y cópialo.
    3. Pon DISCORD_TOKEN=el-token en un archivo llamado .env en esta carpeta, y vuelve a ejecutar pipseal.

    Mientras tanto, esto no necesita token: pipseal roll 1d20+5 ventaja
settings-line = La línea { $line } de .env no es NOMBRE=valor, o deja comillas abiertas. Pon entre comillas simples un valor con espacios o barras invertidas.
settings-value = { $name } debe ser { $wanted }.
    .DISCORD_TOKEN = texto
    .DATABASE_URL = texto
    .DISCORD_GUILD_ID = el ID de un servidor, en cifras
    .DISCORD_API_URL = una dirección de loopback sin ruta, como http://127.0.0.1:8080
    .PIPSEAL_RATE_LIMIT = un número entero de comandos por minuto, o 0 para no limitar
    .PIPSEAL_SHARDS = un rango de shards y su total, como 0-3/8
    .PIPSEAL_METRICS_ADDR = una dirección IP y un puerto, como 127.0.0.1:9100
    .PIPSEAL_VERIFIER_URL = la dirección https del verify.html publicado, sin credenciales y de 500 caracteres como máximo
    .RUST_LOG = un filtro de log, como info o pipseal=debug
database-name = DATABASE_URL no nombra ningún archivo existente y parece un error, así que no se creó ninguna base de datos. { $cause }
    .encoding = Contiene un carácter que no se pudo leer: guarda .env como UTF-8.
    .backslash = Contiene una barra invertida o un carácter de control: escribe / entre carpetas.
    .quotes = El nombre del archivo incluiría comillas: quítalas, o usa comillas rectas en .env.
    .tilde = Solo una shell lee ~ como tu carpeta personal: escribe la ruta completa.
    .variable = Usa una variable que no se sustituyó: escribe la ruta completa, o define la variable en una línea anterior de .env y escríbela como { "${NAME}" }.
    .scheme = Debe empezar por sqlite: en minúsculas, seguido directamente de la ruta, como en sqlite:pipseal.db.
    .comment = El nombre del archivo incluiría un comentario con #: pon el comentario en su propia línea.
database-failed = No se puede usar la base de datos: { $cause }.
left-loopback = DISCORD_API_URL está definido, pero la dirección del gateway no es de loopback. No se le envió nada.
wrong-shards = Discord rechaza estos shards o pide más. Sube el total en PIPSEAL_SHARDS, o no lo definas.
metrics-failed = No se puede escuchar en PIPSEAL_METRICS_ADDR: { $cause }.
registration-failed = Discord no aceptó los comandos: { $cause }.
not-in-guild = El bot no está en el servidor que indica DISCORD_GUILD_ID. Añádelo con el enlace del log, o corrige el ID.
gateway-refused = Discord cerró el gateway definitivamente: { $cause }.
discord-unreachable = No se puede conectar con Discord: { $cause }.

## Files

file-failed = { $file }: { $cause }.
no-chart = No hay nada que representar: hay muy pocos dados, o las probabilidades cuestan demasiado.
unknown-campaign-id = No existe la campaña { $id }. Su ID está al pie de /campaña info.
proof-is-whole = Un comprobante abarca una sesión entera, así que no puede limitarse a un jugador.
backup-exists = { $file } ya existe, y una copia de seguridad nunca sobrescribe. Elige otro nombre.
backup-failed = La copia de seguridad en { $file } falló: { $cause }.
backup-done = Se escribió { $file }. Sesiones abiertas terminadas en la copia: { $n }.

## The verifier

verify-complete = Verificado y completo: el sello, la cadena y cada dado y total de { $n } { $n ->
        [one] tirada
       *[other] tiradas
    }.
verify-partial = Verificado solo en parte: el sello y la cadena de { $n } { $n ->
        [one] tirada
       *[other] tiradas
    } son válidos, pero algunos dados no se pudieron comprobar.
verify-unchecked-public = Sin comprobar hasta que termine la sesión: { $numbers }
verify-unchecked-hidden = Sin comprobar hasta que el máster las desvele: { $numbers }. Cada una debería tener un mensaje de tirada oculta en el canal.
verify-unveiled = Sacadas del secreto oculto: { $numbers }. Cada una debería tener un mensaje de tirada oculta en el canal.
verify-opened-by-roll = La tirada #1 abrió la sesión, así que llegó con el sello y no después.
verify-erased = Tiradas cuyo dueño se borró: { $n }.
verify-matches = (coincide con el canal)
verify-compare = (compáralo con el canal)
verify-receipts = Recibos encontrados en la cadena: { $n }.
verify-failed = El comprobante no supera la verificación: { $fault }.
proof-empty = El archivo está vacío.
proof-zipped = El archivo es un zip. Descomprímelo y verifica el archivo que contiene.
proof-not-text = El archivo no es texto UTF-8 ni UTF-16, así que no es un comprobante.
proof-not-json = El archivo no es JSON en la línea { $line }. Un comprobante sale de /exportar formato:json.
proof-truncated = El archivo está truncado: se corta antes del final. Descárgalo de nuevo.
proof-foreign = El archivo es JSON, pero no un comprobante de pipseal: no indica ningún formato.
proof-other-format = El formato del archivo es «{ $format }», y esta versión lee pipseal-v1.
proof-malformed = El comprobante está mal formado: { $cause }.
