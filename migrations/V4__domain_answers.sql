-- What a set's own domain said when the version was first read. With it, pages and uploads need no sandbox.
alter table set_version add column domain_answers bytea;
