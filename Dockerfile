FROM python:3.12-slim AS build
COPY . /source
RUN python -m venv /opt/sunset \
    && /opt/sunset/bin/pip install --no-cache-dir --constraint /source/requirements.lock /source

FROM python:3.12-slim
# A new volume takes its owner from the folder that it is mounted on.
RUN useradd --create-home --uid 1000 sunset && install -d -o sunset -g sunset -m 700 /data
COPY --from=build /opt/sunset /opt/sunset
ENV PATH=/opt/sunset/bin:$PATH SUNSET_DATA_DIR=/data PYTHONUNBUFFERED=1
USER sunset
WORKDIR /data
EXPOSE 8000
CMD ["sunset", "serve", "--host", "0.0.0.0"]
