# One image serves both Rasa and the action server. It holds the packages, the language models and the trained model,
# so a container fetches nothing, and going back to an earlier tag takes all of them back.
FROM python:3.10-slim-bookworm

ENV HF_HOME=/opt/models \
    RASA_TELEMETRY_ENABLED=false \
    PIP_NO_CACHE_DIR=1 \
    PYTHONUNBUFFERED=1
WORKDIR /app

# The slow step comes first, so that it is not repeated when only the bot has changed.
COPY deploy/install.sh deploy/*.whl deploy/requirements.txt deploy/
RUN sh deploy/install.sh

RUN useradd --create-home --uid 1001 rasa
COPY --chown=rasa . .
# This fails the build if the model was not trained.
COPY --chown=rasa models/model.tar.gz models/
USER 1001
ENV HF_HUB_OFFLINE=1

EXPOSE 5005
CMD ["python", "-m", "rasa", "run", "--model", "models/model.tar.gz", "--endpoints", "deploy/endpoints.yml"]
