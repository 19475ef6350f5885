-- Callers have checked the range.
CREATE TABLE shifts (
  id bigint PRIMARY KEY,
  owner bigint REFERENCES depots,
  distance int DEFAULT 5
);

ALTER TABLE depots ADD revision int DEFAULT 1;
