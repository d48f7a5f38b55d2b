-- A database in storage format 1, with one document of each kind and expiry moved far ahead.
CREATE TABLE _sqlx_migrations (
    version BIGINT PRIMARY KEY,
    description TEXT NOT NULL,
    installed_on TIMESTAMP NOT NULL DEFAULT CURRENT_TIMESTAMP,
    success BOOLEAN NOT NULL,
    checksum BLOB NOT NULL,
    execution_time BIGINT NOT NULL
);
CREATE TABLE documents (
    key TEXT PRIMARY KEY,
    folder TEXT NOT NULL,
    revision BIGINT NOT NULL,
    format BIGINT NOT NULL,
    body TEXT NOT NULL,
    expires_at BIGINT
);
CREATE INDEX documents_by_folder ON documents (folder);
CREATE INDEX documents_by_expiry ON documents (expires_at) WHERE expires_at IS NOT NULL;
CREATE TABLE mentions (
    key TEXT NOT NULL REFERENCES documents (key) ON DELETE CASCADE,
    person TEXT NOT NULL,
    PRIMARY KEY (key, person)
);
CREATE INDEX mentions_by_person ON mentions (person);
CREATE TABLE receipts (
    interaction TEXT PRIMARY KEY,
    expires_at BIGINT NOT NULL
);
CREATE INDEX receipts_by_expiry ON receipts (expires_at);
INSERT INTO _sqlx_migrations VALUES (1, 'documents', '2026-12-25 11:12:58', TRUE, X'f4f03b6ee410bea7cf80a4a2be4cb7f4b19c4804763d7ad51275ec8f6e289fa36ae9e4bbe2defa83a051fa4376131de3', 0);
INSERT INTO documents VALUES ('check/whlbexwphcda', 'check', 176447196366741, 1, '{"title":"Initiative","dice":"1d1","target":null,"asker":1,"entries":[{"user":1,"name":"User 1","total":4,"detail":"1d1 (1) + 3"}],"turn":null,"steps":0}', 99999999999);
INSERT INTO documents VALUES ('entry/1/duofzblhfssi/1', 'entry/1/duofzblhfssi', 215976614162219, 1, '{"number":1,"time":1798197179,"user":1,"action":"give","items":{"leather":1},"inputs":{},"settled":{},"previous":null,"is_undone":false}', NULL);
INSERT INTO documents VALUES ('entry/1/duofzblhfssi/2', 'entry/1/duofzblhfssi', 184315853746478, 1, '{"number":2,"time":1798197179,"user":1,"action":"give","items":{"sugar_cane":3},"inputs":{},"settled":{},"previous":1,"is_undone":false}', NULL);
INSERT INTO documents VALUES ('game/1/over/nlssnogydsbd', 'game/1/over', 63093723990848, 1, '{"id":"nlssnogydsbd","rules":"generala","real_dice":false,"stage":"over","moves":20,"mentioned":null,"has_rematch":false,"game":{"players":[{"name":"User 1","user":1,"is_guest":false,"computer":null,"has_left":false,"hints":0,"seen":1798197178,"card":[[{"rolls":[[[1,4,4,3,2],[false,false,false,false,false]]],"typed":null,"slips":[{"dice":[1,4,4,3,2],"played":{"score":{"category":"fours","points":8,"extra":0}},"better":{"keep":[4,4]},"cost":6.0373687744140625}]},{"category":"fours","points":8,"extra":0}],[{"rolls":[[[6,4,6,1,6],[false,false,false,false,false]]],"typed":null,"slips":[{"dice":[6,4,6,1,6],"played":{"score":{"category":"sixes","points":18,"extra":0}},"better":{"keep":[6,6,6]},"cost":7.269744873046875}]},{"category":"sixes","points":18,"extra":0}],[{"rolls":[[[2,3,4,5,5],[false,false,false,false,false]]],"typed":null,"slips":[{"dice":[2,3,4,5,5],"played":{"score":{"category":"fives","points":10,"extra":0}},"better":{"keep":[2,3,4,5]},"cost":7.741477966308594}]},{"category":"fives","points":10,"extra":0}],[{"rolls":[[[3,4,6,4,1],[false,false,false,false,false]]],"typed":null,"slips":[{"dice":[3,4,6,4,1],"played":{"score":{"category":"threes","points":3,"extra":0}},"better":{"keep":[4,4]},"cost":8.076713562011719}]},{"category":"threes","points":3,"extra":0}],[{"rolls":[[[3,3,2,2,4],[false,false,false,false,false]]],"typed":null,"slips":[{"dice":[3,3,2,2,4],"played":{"score":{"category":"twos","points":4,"extra":0}},"better":{"keep":[2,2]},"cost":6.946723937988281}]},{"category":"twos","points":4,"extra":0}],[{"rolls":[[[4,1,2,2,5],[false,false,false,false,false]]],"typed":null,"slips":[{"dice":[4,1,2,2,5],"played":{"score":{"category":"ones","points":1,"extra":0}},"better":{"keep":[2,2]},"cost":7.99072265625}]},{"category":"ones","points":1,"extra":0}],[{"rolls":[[[5,3,3,5,1],[false,false,false,false,false]]],"typed":null,"slips":[{"dice":[5,3,3,5,1],"played":{"score":{"category":"big_straight","points":0,"extra":0}},"better":{"keep":[3,3,5,5]},"cost":11.112953186035156}]},{"category":"big_straight","points":0,"extra":0}],[{"rolls":[[[5,3,4,3,1],[false,false,false,false,false]]],"typed":null,"slips":[{"dice":[5,3,4,3,1],"played":{"score":{"category":"full_house","points":0,"extra":0}},"better":{"keep":[3,3]},"cost":19.346960067749023}]},{"category":"full_house","points":0,"extra":0}],[{"rolls":[[[4,5,6,2,4],[false,false,false,false,false]]],"typed":null,"slips":[{"dice":[4,5,6,2,4],"played":{"score":{"category":"four_of_a_kind","points":0,"extra":0}},"better":{"keep":[4,4]},"cost":16.977253913879395}]},{"category":"four_of_a_kind","points":0,"extra":0}],[{"rolls":[[[2,6,2,5,2],[false,false,false,false,false]]],"typed":null,"slips":[{"dice":[2,6,2,5,2],"played":{"score":{"category":"yacht","points":0,"extra":0}},"better":{"keep":[2,2,2]},"cost":4.668210983276367}]},{"category":"yacht","points":0,"extra":0}]]}],"turn":{"rolls":[],"typed":null,"slips":[]}}}', 99999999999);
INSERT INTO documents VALUES ('game/1/tojsbitlgmrx', 'game/1', 146710471445932, 1, '{"id":"tojsbitlgmrx","rules":"yacht","real_dice":true,"stage":"playing","moves":2,"mentioned":null,"has_rematch":false,"game":{"players":[{"name":"User 1","user":1,"is_guest":false,"computer":null,"has_left":false,"hints":0,"seen":1798197179,"card":[[{"rolls":[[[4,4,4,4,6],[false,false,false,false,false]]],"typed":{"first_roll":false},"slips":[{"dice":[4,4,4,4,6],"played":{"score":{"category":"fours","points":16,"extra":0}},"better":{"score":{"category":"four_of_a_kind","points":16,"extra":0}},"cost":0.454803466796875}]},{"category":"fours","points":16,"extra":0}]]}],"turn":{"rolls":[],"typed":null,"slips":[]}}}', 99999999999);
INSERT INTO documents VALUES ('macros/server/1', 'macros/server', 254344578954640, 1, '{"owner":null,"macros":{"bless":"1d4"}}', NULL);
INSERT INTO documents VALUES ('macros/user/1', 'macros/user', 15169399280722, 1, '{"owner":1,"macros":{"smite":"2d8"}}', NULL);
INSERT INTO documents VALUES ('pack/canphpypjprw', 'pack', 226441153160527, 1, '{"recipes":[{"id":"farm:rack","result":"farm:rack","makes":1,"station":"crafting_table","slots":[[1,["#farm:wood"]]]}],"tags":{"farm:wood":{"replaces":false,"members":["#planks"]}},"names":{"farm:rack":"Rack"}}', NULL);
INSERT INTO documents VALUES ('packs/1', 'packs', 158958191825735, 1, '{"packs":[{"id":"canphpypjprw","name":"pack","recipes":1}]}', NULL);
INSERT INTO documents VALUES ('project/1/duofzblhfssi', 'project/1', 132996049908904, 1, '{"id":"duofzblhfssi","name":"Library","creator":1,"is_closed":false,"was_celebrated":false,"targets":{"book":2},"unknown":{},"choices":[],"stonecutter":false,"stock":{"leather":1,"sugar_cane":3},"members":{"1":{"name":"User 1","delivered":{"leather":1,"sugar_cane":3},"last_entry":2}},"anonymous":{},"entries":2}', NULL);
INSERT INTO documents VALUES ('projects/1', 'projects', 82379923329061, 1, '{"projects":[{"id":"duofzblhfssi","name":"Library","channel":1,"is_closed":false}]}', NULL);
INSERT INTO documents VALUES ('record/1/1', 'record/1', 234122376165816, 1, '{"user":1,"name":"User 1","by_rules":{"generala":{"games":1,"wins":0,"best":44,"points":44,"points_lost":96.16812992095947,"games_with_hints":0}}}', NULL);
INSERT INTO documents VALUES ('secret/yldubjzevhue', 'secret', 7317505849351, 1, '{"roller":1,"roller_name":"User 1","keeper":1,"announced":false,"title":"41","description":"1d1 (1) + 40 = 41","footer":"","files":[],"result":{"expression":"1d1+40","label":null,"rolls":[{"dice":[[{"dropped":false,"exploded":false,"rerolled":false,"value":1}]],"label":null,"result":null,"success":null,"total":41}],"totals":[41]}}', 99999999999);
INSERT INTO mentions VALUES ('check/whlbexwphcda', '1');
INSERT INTO mentions VALUES ('entry/1/duofzblhfssi/1', '1');
INSERT INTO mentions VALUES ('entry/1/duofzblhfssi/2', '1');
INSERT INTO mentions VALUES ('game/1/over/nlssnogydsbd', '1');
INSERT INTO mentions VALUES ('game/1/tojsbitlgmrx', '1');
INSERT INTO mentions VALUES ('macros/user/1', '1');
INSERT INTO mentions VALUES ('project/1/duofzblhfssi', '1');
INSERT INTO mentions VALUES ('record/1/1', '1');
INSERT INTO mentions VALUES ('secret/yldubjzevhue', '1');
