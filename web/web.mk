.PHONY: web web-if-possible test-web

web: | $(BIN)/python ## Build the web client (needs Node.js)
	@$(BIN)/python web/build.py

web-if-possible: | $(BIN)/python
	@$(BIN)/python web/build.py --if-possible

run: web-if-possible

test-web: web $(VENV)/.run ## Check the web client, and play it in Chromium
	cd web && npm run check && npm test -- $(ARGS)
