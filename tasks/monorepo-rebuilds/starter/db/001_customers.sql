-- Callers have checked the range.
CREATE TABLE customers (
  id bigint PRIMARY KEY,
  slot int DEFAULT 3
);
