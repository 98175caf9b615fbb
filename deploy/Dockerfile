# From the repository's root: docker build -f deploy/Dockerfile -t fencun .
ARG BASE=python:3.11-slim-bookworm

FROM ${BASE} AS build
ENV PIP_NO_CACHE_DIR=1 PIP_DISABLE_PIP_VERSION_CHECK=1
WORKDIR /source
COPY requirements/serve.txt requirements/
RUN python -m venv --without-pip /opt/fencun \
    && pip --python /opt/fencun/bin/python install --require-hashes --only-binary :all: -r requirements/serve.txt
# What is never loaded: the libraries' own tests, and their interfaces for C and PyPy.
RUN cd /opt/fencun/lib/python3*/site-packages \
    && find matplotlib mpl_toolkits scipy sklearn -type d -name tests -prune -exec rm -r {} + \
    && rm -f onnxruntime/capi/libonnxruntime.so* zstandard/_cffi*.so
COPY . .
RUN pip --python /opt/fencun/bin/python install --no-deps .

FROM ${BASE}
RUN groupadd --gid 10001 fencun \
    && useradd --uid 10001 --gid 10001 --home-dir /data --no-create-home --shell /usr/sbin/nologin fencun \
    && install -d -o fencun -g fencun /data
COPY --from=build /opt/fencun /opt/fencun
ENV PATH=/opt/fencun/bin:$PATH FENCUN_HOST=0.0.0.0 FENCUN_PORT=8000 FENCUN_DATA_DIR=/data
# ONNX Runtime reports to its maker unless this is set before it loads.
ENV ORT_DISABLE_TELEMETRY=1
# A number, so that Kubernetes can check runAsNonRoot.
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=5s --start-period=120s \
    CMD ["python", "-c", "import http.client, os; c = http.client.HTTPConnection('127.0.0.1', int(os.environ['FENCUN_PORT']), timeout=4); c.request('GET', '/healthz'); raise SystemExit(c.getresponse().status != 200)"]
ENTRYPOINT ["fencun"]
CMD ["serve"]
