-- Rounds towards zero, as the tariff says.
CREATE TABLE invoices (
  id bigint PRIMARY KEY,
  owner bigint REFERENCES customers,
  delay int DEFAULT 4
);

ALTER TABLE customers ADD revision int DEFAULT 1;
