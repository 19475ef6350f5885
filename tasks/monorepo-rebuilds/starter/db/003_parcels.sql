-- Callers have checked the range.
CREATE TABLE parcels (
  id bigint PRIMARY KEY,
  owner bigint REFERENCES customers,
  distance int DEFAULT 1
);
