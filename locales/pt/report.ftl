## A session's report

button-report = Relatório
export-report = O relatório da sessão { $session }, para guardar ou compartilhar. Abra-o em um navegador, e ele confere os dados. Não contém nenhuma rolagem oculta.
report-section =
    .luck = Sorte
    .faces = Faces
    .check = Verificação
    .rolls = Rolagens
report-open = ainda não terminou
report-unchecked = **Nada foi conferido**, pois os scripts estão desativados aqui. Abra este arquivo em um navegador para conferir os dados.
report-bars = Cada barra é o observado, e a linha que a cruza, o esperado.
report-more-sizes = Tipos de dado omitidos por serem os menos lançados: { $n }.
report-hosts-copy = Quem hospeda o bot escreveu este arquivo, e a cópia dele do verificador é tão honesta quanto ele.
report-check-elsewhere = Para ter certeza, passe este arquivo a uma cópia do `verify.html` do pipseal que você obteve de outra pessoa.

## The published verifier

verifier-name = página do verificador
verifier-for-file = Você pode conferir este arquivo na { $page }.
verifier-for-log = Para conferir uma sessão por conta própria, abra o relatório dela na { $page }.

## The roll of a receipt

denied-no-such-roll = A sessão { $session } não tem rolagem #{ $roll }. Para uma rolagem de outra sessão, informe também o número dela.
receipt-stands = ✅ **Ela vale**: os dados decorrem do selo, e o total, dos dados.
receipt-waits-for-end = ⏳ **Por enquanto ela vale**: não mudou no registro. Os dados poderão ser conferidos quando a sessão terminar.
receipt-waits-for-unveiling = 🔒 **Por enquanto ela vale**: não mudou no registro. Os dados poderão ser conferidos após `/sessão revelar`.
receipt-in-changed-log = ❌ **Ela não é confiável**, pois o registro da sessão foi alterado.
receipt-followed-up = ↻ A rolagem #{ $roll } a modificou e toma o lugar dela.
