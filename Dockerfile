FROM python:3.12-slim
COPY . /src
RUN pip install --no-cache-dir --constraint /src/constraints.txt '/src[postgres,redis]' \
    && useradd --system wordlesite && install -d -o wordlesite /data
USER wordlesite
ENV WORDLESITE_DATA_DIR=/data
VOLUME /data
EXPOSE 8000
CMD ["wordlesite", "serve", "--host", "0.0.0.0"]
