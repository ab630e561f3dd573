## A session's report

button-report = Informe
export-report = El informe de la sesión { $session }, para guardarlo o compartirlo. Ábrelo en un navegador y verificará los dados. No contiene ninguna tirada oculta.
report-section =
    .luck = Suerte
    .faces = Caras
    .check = Verificación
    .rolls = Tiradas
report-open = aún no ha terminado
report-unchecked = **No se comprobó nada**, porque aquí los scripts están desactivados. Abre este archivo en un navegador para verificar sus dados.
report-bars = Cada barra es lo observado, y la línea que la cruza, lo esperado.
report-more-sizes = Tipos de dado omitidos por ser los menos lanzados: { $n }.
report-hosts-copy = Este archivo lo escribió quien aloja el bot, y su copia del verificador es tan honesta como lo sea esa persona.
report-check-elsewhere = Para asegurarte, pasa este archivo a una copia del `verify.html` de pipseal que hayas obtenido de otra persona.

## The published verifier

verifier-name = la página del verificador
verifier-for-file = Puedes comprobar este archivo en { $page }.
verifier-for-log = Para comprobar una sesión por tu cuenta, pasa su informe a { $page }.

## The roll of a receipt

denied-no-such-roll = La sesión { $session } no tiene tirada #{ $roll }. Para una tirada de otra sesión, indica también el número de esa sesión.
receipt-stands = ✅ **Es válida**: sus dados se derivan del sello, y su total de sus dados.
receipt-waits-for-end = ⏳ **Por ahora es válida**: no ha cambiado en el registro. Sus dados se podrán comprobar al terminar la sesión.
receipt-waits-for-unveiling = 🔒 **Por ahora es válida**: no ha cambiado en el registro. Sus dados se podrán comprobar tras `/sesión desvelar`.
receipt-in-changed-log = ❌ **No es de fiar**, porque el registro de su sesión fue modificado.
receipt-followed-up = ↻ La tirada #{ $roll } la modificó y ocupa su lugar.
