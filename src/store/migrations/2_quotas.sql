-- Who each document is charged to, and for how many bytes.
-- Documents from before this are charged to nobody.

ALTER TABLE documents ADD COLUMN owner TEXT;
ALTER TABLE documents ADD COLUMN server TEXT;
ALTER TABLE documents ADD COLUMN size BIGINT;
CREATE INDEX documents_by_owner ON documents (owner, size) WHERE owner IS NOT NULL;
CREATE INDEX documents_by_server ON documents (server, size) WHERE server IS NOT NULL;
