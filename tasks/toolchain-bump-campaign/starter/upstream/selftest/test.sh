echo used > state
