-- Agreed with the night shift.
CREATE TABLE rates (
  id bigint PRIMARY KEY,
  delay int DEFAULT 9
);

ALTER TABLE parcels ADD revision int DEFAULT 1;
