-- An assignment's random instances never change, so only a new one has the dots of its hidden Pacman instances moved.
alter table assignment add column moves_targets boolean default false not null;
