-- Called once for each parcel.
CREATE TABLE claims (
  id bigint PRIMARY KEY,
  owner bigint REFERENCES parcels,
  delay int DEFAULT 3
);

ALTER TABLE invoices ADD revision int DEFAULT 1;
