ERA = "old"
