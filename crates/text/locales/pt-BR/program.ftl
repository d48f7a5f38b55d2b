# Model-written translation of ../en/program.ftl.

bot-busy = O bot está ocupado, e nada mudou. Tente de novo daqui a pouco.
bot-busy-with-you = O bot está ocupado com seus comandos anteriores, e nada mudou. Tente de novo quando as respostas chegarem.
bot-rate = São comandos demais de uma vez, e nada mudou. Tente de novo em alguns segundos.
bot-fault = Desculpe, deu erro do lado do bot. Quem o administra pode consultar a referência { $reference }.
bot-refused-privately = Não deu certo. Só quem enviou pode ver o motivo.
bot-answered-privately = Pronto. Só quem enviou pode ver a resposta.
bot-answered-in-channel = A resposta está no canal.
bot-form-too-late = O bot demorou demais para abrir o formulário, e nada mudou. Tente de novo.
bot-unreadable = Desculpe, o bot não conseguiu ler o que o Discord enviou, e nada mudou. Quem o administra pode ver isso nos registros.
bot-rejected = O Discord não aceitou mostrar a resposta inteira.
bot-rejected-but-saved = Foi salvo, mas o Discord não aceitou mostrar a resposta inteira.
database-unavailable = O banco de dados do bot está indisponível agora, então nada mudou. Tente de novo daqui a pouco.
database-unconfirmed = O banco de dados do bot não confirmou isso. Veja se foi salvo antes de tentar de novo.
database-newer = O banco de dados é de uma versão mais nova do bot, então nada pode ser salvo nem consultado. Avise quem o administra.

upload-too-large = Um arquivo pode ter até { $mib } MiB.
upload-not-fetched = O Discord não entregou o arquivo. Tente de novo.
upload-unreadable = Não foi possível ler { $path }: { $cause }

console-welcome =
    Tablewright { $version }. Experimente /range 3d6+2 ou /help.
    Tab completa, um número aperta um botão, "as 2 Ana" muda quem está falando e Ctrl-D sai.
console-user = Usuário { $number }
console-speaking = { $name } está falando.
console-no-such-control = Nenhum botão ou item de menu tem o número { $number }.
console-form = Digite: { $questions }
console-attached = { $name } está em anexo: --out DIR salva o arquivo.
console-saved = Salvo em { $path }
console-now = agora

apps-menu-no-file = Esta mensagem não tem lista de materiais nem esquema em anexo.
apps-menu-several-files = Esta mensagem tem vários arquivos. Salve o que você quer e envie com /materials.
