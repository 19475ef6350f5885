booth:
	tollgen booth >booth

install: booth
	install -Dm755 booth $(out)/bin/booth
