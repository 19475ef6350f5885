-- Rounds towards zero, as the tariff says.
CREATE TABLE depots (
  id bigint PRIMARY KEY,
  distance int DEFAULT 8
);
