-- Only BIGINT and TEXT, which both databases give to sqlx's Any driver.
-- A released migration is never edited: databases hold its checksum.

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
