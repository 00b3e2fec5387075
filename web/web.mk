.PHONY: web web-if-possible catalogues test-web test-client

web: | $(BIN)/python ## Build the web client (needs Node.js)
	@$(BIN)/python web/build.py

web-if-possible: | $(BIN)/python
	@$(BIN)/python web/build.py --if-possible

run: web-if-possible

catalogues: web ## Add new messages to every language's catalogue, and drop unused ones
	cd web && npm run --silent extract
	@$(BIN)/python web/build.py

test-web: web $(VENV)/.run ## Check the web client, and play it in Chromium
	cd web && npm run check && npm test -- $(ARGS)

test-client: web $(VENV)/.run ## Check the client library, and play through a faulty network
	cd clients/typescript && npm run check && npm test -- $(ARGS)
