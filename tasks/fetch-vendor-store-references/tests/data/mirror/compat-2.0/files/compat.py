ERA = "new"
