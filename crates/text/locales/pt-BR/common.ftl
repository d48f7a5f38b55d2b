# Model-written translation of ../en/common.ftl.

quoted = “{ $text }”
did-you-mean = Você quis dizer { $suggestions }?
list-comma = { ", " }
list-and = { $start } e { $last }
list-or = { $start } ou { $last }
percent = { $number }%
someone = Alguém

undo = Desfazer
delete = Excluir
board-stale = Esse botão não vale mais, então nada foi alterado.
edit = Editar
fix-it = Corrigir
asked-by = Para { $name }
in-line =
    Em { $line }:
    { $problem }
form-too-long = Um formulário comporta até { $most } caracteres, e isto passa do limite. Envie pelo comando.

collection-server-only =
    .macros = Só dá para mudar as macros de um servidor dentro dele.
    .tables = Só dá para mudar as tabelas de um servidor dentro dele.
collection-manager-only =
    .macros = Mudar as macros de um servidor exige a permissão Gerenciar servidor.
    .tables = Mudar as tabelas de um servidor exige a permissão Gerenciar servidor.
collection-not-yours =
    .macros = Você não tem uma macro chamada { $name }.
    .tables = Você não tem uma tabela chamada { $name }.
collection-only-on-server =
    .macros = Você não tem uma macro chamada { $name }. O servidor tem: acrescente server:true.
    .tables = Você não tem uma tabela chamada { $name }. O servidor tem: acrescente server:true.
collection-not-on-server =
    .macros = Este servidor não tem uma macro chamada { $name }.
    .tables = Este servidor não tem uma tabela chamada { $name }.

reply-more-lines = … e mais { $count }
reply-shortened = Resposta encurtada. A completa está em anexo.
reply-file-too-large = { $name } ficou de fora, porque aqui o Discord não aceita mais de { $mib } MiB, mesmo compactado.
reply-forced-private = Só você vê isto: o bot não está neste servidor, que mantém privadas as respostas de aplicativos externos. Para compartilhar, peça a um administrador que adicione o bot.
page-number = Página { $number } de { $last }
page-previous = Anterior
page-next = Próxima

call-unknown-command = Nenhum comando se chama { $typed }.
call-see-help = /help lista todos.
call-not-offered = Este bot não oferece /{ $command }.
call-subcommand-missing = /{ $group } continua com { $words }.
call-takes-nothing = /{ $command } não leva nada depois do nome.
call-option-missing = /{ $command } precisa da opção { $option }. Por exemplo: { $example }
call-no-such-option = /{ $command } não tem a opção { $typed }:. As opções são { $options }. Se era parte do texto, ponha entre aspas.
call-outdated = Esta versão do bot não conhece esse comando ou botão. Veja /help.
call-attachment-lost = Esta mensagem perdeu o anexo. Use o comando de novo.
ambiguous = { $typed } pode significar mais de uma coisa.
option-given-twice = { $option }: aparece duas vezes. Deixe só uma.
option-too-long = { $option }: tem texto demais para ler. Alguns dos caracteres representam frases inteiras.
option-not-a-choice = { $option }: aceita { $choices }, não { $typed }.
option-not-a-boolean = { $option }: aceita true ou false, não { $typed }.
option-not-a-user = { $option }: aceita o número de um usuário, não { $typed }.
option-not-in-range = { $option }: aceita um número inteiro de { $least } a { $most }, não { $typed }.
option-file-as-text = { $option }: não aceita texto digitado. Anexe o arquivo nas opções do comando.
option-user-as-text = { $option }: não aceita texto digitado. Escolha a pessoa nas opções do comando.
document-newer = Isto foi salvo por uma versão mais nova do bot, então esta não vai mexer.

limit-name = (Limite: { $setting })
too-much-work = Isso é trabalho demais para um só comando, então nada mudou. Peça menos de cada vez.
quota-document = Isso deixaria um registro com mais de { $kib } KiB, então nada mudou.
quota-person = Você esgotou seus { $mib } MiB de armazenamento, então nada foi salvo. /project delete libera espaço, e rolagens secretas, testes e partidas expiram sozinhos.
quota-server = Este servidor esgotou seus { $mib } MiB de armazenamento, então nada foi salvo. Quem tem Gerenciar servidor pode liberar espaço com /settings storage.
quota-member = Você esgotou sua cota, um quarto do armazenamento deste servidor, então nada foi salvo. /project delete libera espaço, e quem tem Gerenciar servidor também pode liberar, com /settings storage.
