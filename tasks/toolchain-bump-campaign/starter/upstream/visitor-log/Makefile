all install:
	@echo "see daemon/"
