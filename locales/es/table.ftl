## Sessions

session-number = Sesión { $session }
whole-campaign = Todas las sesiones
session-opened = Sesión { $session } abierta, con el sello { $seal }
session-started = Ha empezado la sesión { $session }
    .about = El sello fija los dados de esta sesión antes de que nadie tire. Cuando termine, cualquiera podrá cotejarlos con él.
session-over = La sesión { $session } ha terminado, tras { $n } { $n ->
        [one] tirada
       *[other] tiradas
    }
    .about = `/exportar` da el comprobante.
session-ended = La sesión { $session } terminó tras { $n } { $n ->
        [one] tirada
       *[other] tiradas
    }.
session-hidden = { $n ->
        [0] Sin tiradas ocultas.
       *[other] Tiradas ocultas: { $numbers }
    }
session-unveiled = La sesión { $session } está desvelada
    .about = Todas sus tiradas ya son públicas, en `/historial` y en su comprobante.
sessions-title = Sesiones
state-open = abierta
state-ended = terminada
state-timed-out = caducada
hash-seal = Sello: { $hash }
hash-head = Último eslabón: { $hash }
hash-open = Secreto abierto: { $hash }
hash-hidden = Secreto oculto: { $hash }

## Campaigns

campaign-unnamed = Campaña sin nombre
campaign-created = Esta campaña ahora es **{ $name }**, y tú eres su máster. Aquí funcionan las tiradas ocultas.
campaign-linked = Este canal ahora forma parte de **{ $name }**. Sus canales comparten un historial: quien pueda usar uno puede leer las tiradas de todos.
campaign-left = Las tiradas anteriores quedan en **{ $name }**, que su máster puede leer con la opción `campaña` de `/historial`.
campaign-unlinked = Este canal ha salido de **{ $name }**. Sus tiradas quedan en esa campaña.
campaign-archived = **{ $name }** está archivada, y sus canales quedan libres. Quien haya tirado en ella puede leerla con la opción `campaña` de `/historial`. Su máster, o alguien con «Gestionar servidor», puede recuperarla con `/campaña vincular`.
campaign-delete = ¿Eliminar **{ $name }** para siempre, con sus sesiones ({ $sessions }), tiradas ({ $rolls }), macros, juegos, tablas y mazos? `/exportar` guarda antes una copia.
campaign-deleted = **{ $name }** se ha eliminado, con todas sus tiradas.
campaign-delete-restorable = ¿Eliminar **{ $name }**, con sus sesiones ({ $sessions }), tiradas ({ $rolls }), macros, juegos, tablas y mazos? Otras personas han tirado en ella, así que durante { $days } días podrán recuperarla con `/campaña restaurar`.
campaign-deleted-restorable = **{ $name }** se ha eliminado. Durante { $days } días, su máster, quien haya tirado en ella o alguien con «Gestionar servidor» puede recuperarla con `/campaña restaurar`.
campaign-restored = **{ $name }** se ha restaurado, con todo lo que contenía.
campaign-channels-lost = Canales que desde entonces se unieron a otra campaña, y siguen en ella: { $n }. `/campaña vincular` recupera uno.
campaign-gm-added = { $user } ahora es máster de **{ $name }** y puede ver sus tiradas ocultas.
campaign-gm-removed = { $user } ya no es máster de **{ $name }**.
campaign-gms = { $n ->
        [0] Sin máster
       *[other] Máster: { $gms }
    }
campaign-channels = { $n ->
        [0] Archivada, sin canal
       *[other] Canales: { $channels }
    }
campaign-size = Sesiones: { $sessions } · tiradas: { $rolls }
campaign-session = La sesión { $session } está abierta.
campaign-no-session = No hay ninguna sesión abierta; la próxima tirada abre una.
campaign-id = ID de campaña { $id }

## History and exports

history-title = Historial
history-search = «{ $words }»
history-session = sesión { $session }
history-empty = Ninguna tirada coincide.
history-hidden = 🔒 Oculta
history-undelivered = no entregada
erased-player = jugador borrado
export-csv = Las tiradas, con una fila por total.
export-proof = El comprobante de la sesión { $session }. Verifícalo con `pipseal verify { $file }`, frente al sello y el último eslabón publicados en el canal.
bundle-zipped = { $n ->
        [1] Va comprimido, para caber en el límite de Discord.
       *[other] Va comprimido y cortado en { $n } partes, para caber en el límite de Discord. Abre la primera con 7-Zip, o únelas: `cat { $name }.0* > { $name }`
    }
bundle-part = Parte { $part } de { $parts }

## Macros

macros-title = Macros
macros-empty = Aún no hay ninguna. Prueba `/macro guardar nombre:espada dados:1d20+7 # ataque; 2d6+4 # daño`.
macro-saved = Se guardó **{ $name }** como { $dice }.
macro-replaced = Se cambió **{ $name }** a { $dice }.
macro-use = Tírala con `/tirar { $name }`, en cualquier servidor.
macro-use-campaign = Todos en esta campaña pueden tirarla con `/tirar { $name }`.
macro-use-number = Úsala donde va un número: `/tirar 1d20+{ $name }`.
macro-use-rider = Nómbrala tras otra tirada para sumarla a ella, como en `/tirar ataque +5 1d8 { $name }`.
macro-attack-offer = Como un solo ataque, una macro duplicaría sus dados con un 20 natural y no haría daño al fallar.
macro-made-attack = **{ $name }** ahora es { $dice }. Añade `ca 15` al tirarla para ver si impacta. Antes era { $before }.
button-make-attack = Convertir { $name } en ataque
macro-deleted = Se eliminó **{ $name }**, que era { $dice }.
macro-line = **{ $name }** { $dice }
macro-line-campaign = **{ $name }** (campaña) { $dice }
macro-line-overridden = **{ $name }** (campaña; prevalece la tuya) { $dice }

## Settings

settings-own = Tus tiradas tienen el estilo **{ $style }**, juegues donde juegues.
settings-inherited = Aquí tus tiradas tienen el estilo **{ $style }**, como las de la campaña.
settings-default = Aquí tus tiradas tienen el estilo **{ $style }**, que es el predeterminado.
settings-campaign = Las tiradas de esta campaña tienen el estilo **{ $style }**, salvo que un jugador elija el suyo.
settings-styles = `imagen` dibuja los dados, `texto` es el mismo mensaje sin ellos y `compacto` es una línea.

## Privacy

privacy-export = Todo lo que el bot guarda sobre ti. Las tiradas a ciegas siguen ocultas hasta que se revelen.
privacy-erase = ¿Borrar para siempre tu ID, nombre, etiquetas, macros, personajes, tablas con sus mazos y tiradas privadas, en todos los servidores? Dejarás de ser máster. Tus dados registrados se quedan, sin dueño, para que los comprobantes de todos sigan valiendo. Los mensajes que ya están en Discord también se quedan.
privacy-erased = Tu información se ha borrado.
privacy-erasing = El borrado ha empezado pero no ha terminado: hay mucho que quitar, o una exportación aún lee una copia anterior. Termina solo, incluso tras un reinicio, y se lleva también lo que añadas hasta entonces.
privacy-traces = La base de datos de este bot es demasiado grande para reescribirla en marcha. Pueden quedar copias sueltas de tu ID, nombre o etiquetas en partes sin usar del archivo hasta que quien lo aloja lo reescriba. Ningún comando puede leerlas.
