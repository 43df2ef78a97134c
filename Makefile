.PHONY: help setup services run serve test test-current test-stores test-packages bench lint lock

SHELL := bash
BIN := .venv/bin
export PORT ?= 5005
export RASA_TELEMETRY_ENABLED := false
# Many images set it, and then each process that the tests start compiles all that it imports.
unexport PYTHONDONTWRITEBYTECODE

help:  ## List the commands
	@awk -F ':.*## ' '/^[a-z-]+:.*## / { printf "make %-14s %s\n", $$1, $$2 }' Makefile

setup:  ## Install Python 3.10, the pinned packages and the models into .venv
	@bash scripts/setup.sh

run: setup  ## Chat with the example bot
	@exec $(BIN)/python scripts/bot.py chat

serve: setup  ## Serve the example bot over REST, on 127.0.0.1:$PORT (5005)
	@exec $(BIN)/python scripts/bot.py serve

services:
	@bash scripts/services.sh postgres redis-server rabbitmq-server >/dev/null

test: setup services  ## Run the tests in two processes; ARGS go to pytest
	OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/python -m pytest -n 2 --dist loadgroup $(ARGS)

test-current:  ## Test what needs no Rasa on Python 3.11 or later, with current libraries
	@bash scripts/current.sh $(ARGS)

test-stores: setup  ## Talk to the example bot on MongoDB, with a Kafka event broker
	OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 $(BIN)/python -m pytest tests/deployments/mongo_and_kafka.py $(ARGS)

test-packages: setup  ## Install the wheel and the last commit outside the checkout, and serve them as deploy/ does
	@source scripts/tools.sh && find_uv && $(BIN)/python -m scripts.check_packages "$$uv"

bench: setup services  ## Measure speed and memory beside the same bot without the plugin; ARGS name the parts
	$(BIN)/python -m benchmarks.serving $(ARGS)

lint: setup  ## Check style, types, the contracts on imports, and the declared dependencies
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/deptry rasa_clarque

lock:  ## Pin the dependencies of pyproject.toml; ARGS=--upgrade moves the pins
	@bash scripts/lock.sh $(ARGS)
