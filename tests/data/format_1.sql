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
INSERT INTO _sqlx_migrations VALUES (1, 'documents', '2026-12-25 10:30:47', TRUE, X'f4f03b6ee410bea7cf80a4a2be4cb7f4b19c4804763d7ad51275ec8f6e289fa36ae9e4bbe2defa83a051fa4376131de3', 0);
INSERT INTO documents VALUES ('check/whlbexwphcda', 'check', 239979093625972, 1, '{"title":"Initiative","dice":"1d1","target":null,"asker":1,"entries":[{"user":1,"name":"User 1","total":4,"detail":"1d1 (1) + 3"}],"turn":null,"steps":0}', 99999999999);
INSERT INTO documents VALUES ('macros/server/1', 'macros/server', 142984140483869, 1, '{"owner":null,"macros":{"bless":"1d4"}}', NULL);
INSERT INTO documents VALUES ('macros/user/1', 'macros/user', 213633541253207, 1, '{"owner":1,"macros":{"smite":"2d8"}}', NULL);
INSERT INTO documents VALUES ('secret/yldubjzevhue', 'secret', 49140512989384, 1, '{"roller":1,"roller_name":"User 1","keeper":1,"announced":false,"title":"41","description":"1d1 (1) + 40 = 41","footer":"","files":[],"result":{"expression":"1d1+40","label":null,"rolls":[{"dice":[[{"dropped":false,"exploded":false,"rerolled":false,"value":1}]],"label":null,"result":null,"success":null,"total":41}],"totals":[41]}}', 99999999999);
INSERT INTO mentions VALUES ('check/whlbexwphcda', '1');
INSERT INTO mentions VALUES ('macros/user/1', '1');
INSERT INTO mentions VALUES ('secret/yldubjzevhue', '1');
