-- Fights, scores and decks stay until someone clears them.
UPDATE documents SET expires_at = NULL WHERE folder IN ('fight', 'scores', 'deck');

-- Each person is charged for what they added to a document. A payer is the remainder of their id,
-- which many ids share, so the charge can outlast their /privacy delete.
CREATE TABLE charges (
    key TEXT NOT NULL REFERENCES documents (key) ON DELETE CASCADE,
    payer BIGINT NOT NULL,
    server TEXT,
    bytes BIGINT NOT NULL,
    PRIMARY KEY (key, payer)
);
CREATE INDEX charges_by_payer ON charges (payer, server, bytes);

INSERT INTO charges (key, payer, server, bytes)
SELECT key, CAST(CAST(owner AS NUMERIC) % 16777213 AS BIGINT), server, size
FROM documents WHERE owner IS NOT NULL AND size IS NOT NULL;

DROP INDEX documents_by_owner;
ALTER TABLE documents DROP COLUMN owner;

-- Projects from before the quotas were charged to nobody, but their keys name their server.
UPDATE documents
SET server = SUBSTR(folder, 9), size = LENGTH(key) + LENGTH(body) + 256
WHERE server IS NULL AND folder LIKE 'project/%';
UPDATE documents
SET server = SUBSTR(folder, 7, LENGTH(folder) - 19), size = LENGTH(key) + LENGTH(body) + 256
WHERE server IS NULL AND folder LIKE 'entry/%';
