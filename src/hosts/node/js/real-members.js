// What Node v24.16.0 and v26.10.0 have. Written by tests/recorders/record-node-members.mjs.
'use strict';

/** @type {Record<string, string>} */
module.exports = {
  'assert':
    'Assert AssertionError CallTracker deepEqual deepStrictEqual doesNotMatch doesNotReject ' +
    'doesNotThrow equal fail ifError length match name notDeepEqual notDeepStrictEqual notEqual ' +
    'notStrictEqual ok partialDeepStrictEqual rejects strict strictEqual throws',
  'buffer':
    'Blob Buffer File INSPECT_MAX_BYTES SlowBuffer atob btoa constants isAscii isUtf8 kMaxLength ' +
    'kStringMaxLength resolveObjectURL transcode',
  'crypto':
    'Certificate Cipheriv Decipheriv DiffieHellman DiffieHellmanGroup ECDH Hash Hmac KeyObject ' +
    'Sign Verify X509Certificate argon2 argon2Sync checkPrime checkPrimeSync constants ' +
    'createCipheriv createDecipheriv createDiffieHellman createDiffieHellmanGroup createECDH ' +
    'createHash createHmac createMac createPrivateKey createPublicKey createSecretKey createSign ' +
    'createVerify decapsulate diffieHellman encapsulate fips generateKey generateKeyPair ' +
    'generateKeyPairSync generateKeySync generatePrime generatePrimeSync getCipherInfo getCiphers ' +
    'getCurves getDiffieHellman getFips getHashes getMacs getRandomValues hash hkdf hkdfSync ' +
    'parsePKCS12 pbkdf2 pbkdf2Sync privateDecrypt privateEncrypt prng pseudoRandomBytes ' +
    'publicDecrypt publicEncrypt randomBytes randomFill randomFillSync randomInt randomUUID ' +
    'randomUUIDv7 rng scrypt scryptSync secureHeapUsed setEngine setFips sign subtle ' +
    'timingSafeEqual verify webcrypto',
  'dns':
    'ADDRCONFIG ADDRGETNETWORKPARAMS ALL BADFAMILY BADFLAGS BADHINTS BADNAME BADQUERY BADRESP ' +
    'BADSTR CANCELLED CONNREFUSED DESTRUCTION EOF FILE FORMERR LOADIPHLPAPI NODATA NOMEM NONAME ' +
    'NOTFOUND NOTIMP NOTINITIALIZED REFUSED Resolver SERVFAIL TIMEOUT V4MAPPED ' +
    'getDefaultResultOrder getServers lookup lookupService promises resolve resolve4 resolve6 ' +
    'resolveAny resolveCaa resolveCname resolveMx resolveNaptr resolveNs resolvePtr resolveSoa ' +
    'resolveSrv resolveTlsa resolveTxt reverse setDefaultResultOrder setServers',
  'events':
    'EventEmitter EventEmitterAsyncResource addAbortListener captureRejectionSymbol ' +
    'captureRejections defaultMaxListeners errorMonitor getEventListeners getMaxListeners init ' +
    'kMaxEventTargetListeners kMaxEventTargetListenersWarned length listenerCount name on once ' +
    'setMaxListeners usingDomains',
  'fs':
    'Dir Dirent F_OK FileReadStream FileWriteStream R_OK ReadStream Stats Utf8Stream W_OK ' +
    'WriteStream X_OK _toUnixTimestamp access accessSync appendFile appendFileSync chmod ' +
    'chmodSync chown chownSync close closeSync constants copyFile copyFileSync cp cpSync ' +
    'createReadStream createWriteStream exists existsSync fchmod fchmodSync fchown fchownSync ' +
    'fdatasync fdatasyncSync fstat fstatSync fsync fsyncSync ftruncate ftruncateSync futimes ' +
    'futimesSync glob globSync lchmod lchmodSync lchown lchownSync link linkSync lstat lstatSync ' +
    'lutimes lutimesSync mkdir mkdirSync mkdtemp mkdtempDisposableSync mkdtempSync open ' +
    'openAsBlob openAsBlobSync openSync opendir opendirSync promises read readFile readFileSync ' +
    'readSync readdir readdirSync readlink readlinkSync readv readvSync realpath realpathSync ' +
    'rename renameSync rm rmSync rmdir rmdirSync stat statSync statfs statfsSync symlink ' +
    'symlinkSync truncate truncateSync unlink unlinkSync unwatchFile utimes utimesSync watch ' +
    'watchFile write writeFile writeFileSync writeSync writev writevSync',
  'http':
    'Agent ClientRequest CloseEvent IncomingMessage METHODS MessageEvent OutgoingMessage ' +
    'STATUS_CODES Server ServerResponse WebSocket _connectionListener createServer get ' +
    'globalAgent maxHeaderSize request setGlobalProxyFromEnv setMaxIdleHTTPParsers ' +
    'validateHeaderName validateHeaderValue',
  'module':
    'Module SourceMap _cache _debug _extensions _findPath _initPaths _load _nodeModulePaths ' +
    '_pathCache _preloadModules _readPackage _resolveFilename _resolveLookupPaths _stat ' +
    'builtinModules constants createRequire enableCompileCache findPackageJSON findSourceMap ' +
    'flushCompileCache getCompileCacheDir getSourceMapsSupport globalPaths isBuiltin length name ' +
    'register registerHooks runMain setSourceMapsSupport stripTypeScriptTypes ' +
    'syncBuiltinESMExports wrap wrapper',
  'net':
    'BlockList BoundSocket Server Socket SocketAddress Stream _TransferredBoundSocket ' +
    '_createServerHandle _normalizeArgs connect createConnection createServer ' +
    'getDefaultAutoSelectFamily getDefaultAutoSelectFamilyAttemptTimeout isIP isIPv4 isIPv6 ' +
    'setDefaultAutoSelectFamily setDefaultAutoSelectFamilyAttemptTimeout',
  'os':
    'EOL arch availableParallelism constants cpus devNull endianness freemem getPriority homedir ' +
    'hostname loadavg machine networkInterfaces platform release setPriority tmpdir totalmem type ' +
    'uptime userInfo version',
  'path':
    '_makeLong basename delimiter dirname extname format isAbsolute join matchesGlob normalize ' +
    'parse posix relative resolve sep toNamespacedPath win32',
  'perf_hooks':
    'Performance PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver ' +
    'PerformanceObserverEntryList PerformanceResourceTiming constants createHistogram ' +
    'createSlidingWindowHistogram eventLoopUtilization importHistogram monitorEventLoopDelay ' +
    'performance timerify',
  'stream':
    'Duplex EventEmitter EventEmitterAsyncResource PassThrough Readable Stream Transform Writable ' +
    '_isArrayBufferView _isUint8Array _uint8ArrayToBuffer addAbortListener addAbortSignal ' +
    'captureRejectionSymbol captureRejections compose defaultMaxListeners destroy duplexPair ' +
    'errorMonitor finished getDefaultHighWaterMark getEventListeners getMaxListeners init ' +
    'isDestroyed isDisturbed isErrored isReadable isWritable kMaxEventTargetListeners ' +
    'kMaxEventTargetListenersWarned length listenerCount name on once pipeline promises ' +
    'setDefaultHighWaterMark setMaxListeners usingDomains',
  'timers':
    'clearImmediate clearInterval clearTimeout promises setImmediate setInterval setTimeout',
  'url':
    'URL URLPattern URLSearchParams Url domainToASCII domainToUnicode fileURLToPath ' +
    'fileURLToPathBuffer format parse pathToFileURL resolve resolveObject urlToHttpOptions',
  'util':
    'MIMEParams MIMEType TextDecoder TextEncoder _errnoException _exceptionWithHostPort _extend ' +
    'aborted callbackify convertProcessSignalToExitCode debounce debug debuglog deprecate diff ' +
    'format formatWithOptions getCallSites getSystemErrorMap getSystemErrorMessage ' +
    'getSystemErrorName inherits inspect isArray isDeepStrictEqual markPromiseAsHandled parseArgs ' +
    'parseEnv promisify setTraceSigInt stripVTControlCharacters styleText throttle toUSVString ' +
    'transferableAbortController transferableAbortSignal types',
  'worker_threads':
    'BroadcastChannel MessageChannel MessagePort SHARE_ENV Worker getEnvironmentData ' +
    'isInternalThread isMainThread isMarkedAsUntransferable locks markAsUncloneable ' +
    'markAsUntransferable moveMessagePortToContext parentPort postMessageToThread ' +
    'receiveMessageOnPort resourceLimits setEnvironmentData threadId threadName workerData',
  'fs.promises':
    'access appendFile chmod chown constants copyFile cp glob lchmod lchown link lstat lutimes ' +
    'mkdir mkdtemp mkdtempDisposable open opendir readFile readdir readlink realpath rename rm ' +
    'rmdir stat statfs symlink truncate unlink utimes watch writeFile',
  'util.types':
    'isAnyArrayBuffer isArgumentsObject isArrayBuffer isArrayBufferView isAsyncFunction ' +
    'isBigInt64Array isBigIntObject isBigUint64Array isBooleanObject isBoxedPrimitive isCryptoKey ' +
    'isDataView isDate isExternal isFloat16Array isFloat32Array isFloat64Array ' +
    'isGeneratorFunction isGeneratorObject isInt16Array isInt32Array isInt8Array isKeyObject ' +
    'isMap isMapIterator isModuleNamespaceObject isNativeError isNumberObject isPromise isProxy ' +
    'isRegExp isSet isSetIterator isSharedArrayBuffer isStringObject isSymbolObject isTypedArray ' +
    'isUint16Array isUint32Array isUint8Array isUint8ClampedArray isWeakMap isWeakSet',
  'process':
    '_debugEnd _debugProcess _eval _events _eventsCount _exiting _fatalException ' +
    '_getActiveHandles _getActiveRequests _kill _linkedBinding _maxListeners _preload_modules ' +
    '_rawDebug _startProfilerIdleNotifier _stopProfilerIdleNotifier _tickCallback abort ' +
    'addListener addUncaughtExceptionCaptureCallback allowedNodeEnvironmentFlags arch argv argv0 ' +
    'availableMemory binding chdir config constrainedMemory constructor cpuUsage cwd debugPort ' +
    'dlopen domain emit emitWarning env eventNames execArgv execPath execve exit exitCode ' +
    'features finalization getActiveResourcesInfo getBuiltinModule getMaxListeners getegid ' +
    'geteuid getgid getgroups getuid hasUncaughtExceptionCaptureCallback hrtime initgroups kill ' +
    'listenerCount listeners loadEnvFile mainModule memoryUsage moduleLoadList nextTick ' +
    'noProcessWarnings off on once openStdin pid platform ppid prependListener ' +
    'prependOnceListener rawListeners reallyExit ref release removeAllListeners removeListener ' +
    'report resourceUsage setMaxListeners setSourceMapsEnabled ' +
    'setUncaughtExceptionCaptureCallback setegid seteuid setgid setgroups setuid ' +
    'sourceMapsEnabled stderr stdin stdout threadCpuUsage title umask unref uptime version ' +
    'versions',
  'process.stdout':
    '_bytesDispatched _closeAfterHandlingError _connecting _destroy _events _eventsCount _final ' +
    '_getpeername _getsockname _hadError _handle _host _isStdio _maxListeners _onTimeout _parent ' +
    '_pendingData _pendingEncoding _read _readableState _refreshSize _reset _server _sockname ' +
    '_type _undestroy _unrefTimer _writableState _write _writeGeneric _writev addListener address ' +
    'allowHalfOpen bufferSize bytesRead bytesWritten clearLine clearScreenDown closed compose ' +
    'connect connecting constructor cork cursorTo destroy destroySoon destroyed drop emit end ' +
    'errored eventNames every fd filter find flatMap forEach getColorDepth getMaxListeners ' +
    'getTypeOfService getWindowSize hasColors isPaused isTTY iterator listenerCount listeners ' +
    'localAddress localFamily localPort map moveCursor off on once pause pending pipe ' +
    'prependListener prependOnceListener push rawListeners read readable readableAborted ' +
    'readableBuffer readableDidRead readableEncoding readableEnded readableFlowing ' +
    'readableHighWaterMark readableLength readableObjectMode readyState reduce ref remoteAddress ' +
    'remoteFamily remotePort removeAllListeners removeListener resetAndDestroy resume server ' +
    'setDefaultEncoding setEncoding setKeepAlive setMaxListeners setNoDelay setTimeout ' +
    'setTypeOfService some take toArray uncork unpipe unref unshift wrap writable writableBuffer ' +
    'writableCorked writableEnded writableFinished writableHighWaterMark writableLength ' +
    'writableNeedDrain writableObjectMode write',
  'Buffer':
    'alloc allocUnsafe allocUnsafeSlow byteLength compare concat copyBytesFrom from isBuffer ' +
    'isEncoding length name of poolSize',
  'Readable':
    'Duplex EventEmitter EventEmitterAsyncResource PassThrough Readable ReadableState Stream ' +
    'Transform Writable _fromList _isArrayBufferView _isUint8Array _uint8ArrayToBuffer ' +
    'addAbortListener addAbortSignal captureRejectionSymbol captureRejections compose ' +
    'defaultMaxListeners destroy duplexPair errorMonitor finished from fromWeb ' +
    'getDefaultHighWaterMark getEventListeners getMaxListeners init isDestroyed isDisturbed ' +
    'isErrored isReadable isWritable kMaxEventTargetListeners kMaxEventTargetListenersWarned ' +
    'length listenerCount name on once pipeline promises setDefaultHighWaterMark setMaxListeners ' +
    'toWeb usingDomains wrap',
  'Writable':
    'Duplex EventEmitter EventEmitterAsyncResource PassThrough Readable Stream Transform Writable ' +
    'WritableState _isArrayBufferView _isUint8Array _uint8ArrayToBuffer addAbortListener ' +
    'addAbortSignal captureRejectionSymbol captureRejections compose defaultMaxListeners destroy ' +
    'duplexPair errorMonitor finished fromWeb getDefaultHighWaterMark getEventListeners ' +
    'getMaxListeners init isDestroyed isDisturbed isErrored isReadable isWritable ' +
    'kMaxEventTargetListeners kMaxEventTargetListenersWarned length listenerCount name on once ' +
    'pipeline promises setDefaultHighWaterMark setMaxListeners toWeb usingDomains',
  'ReadableState':
    'autoDestroy awaitDrainWriters buffer bufferIndex closeEmitted closed constructed constructor ' +
    'dataEmitted decoder defaultEncoding destroyed emitClose emittedReadable encoding endEmitted ' +
    'ended errorEmitted errored flowing highWaterMark length multiAwaitDrain needReadable ' +
    'objectMode paused pipes pipesCount readableListening reading readingMore resumeScheduled ' +
    'sync',
  'WritableState':
    'afterWriteTickInfo allBuffers allNoop autoDestroy bufferProcessing buffered bufferedIndex ' +
    'bufferedRequestCount closeEmitted closed constructed constructor corked decodeStrings ' +
    'defaultEncoding destroyed emitClose ended ending errorEmitted errored finalCalled finished ' +
    'getBuffer highWaterMark length needDrain objectMode onwrite pendingcb prefinished sync ' +
    'writable writecb writelen writing',
  'Buffer.prototype':
    'asciiSlice asciiWrite base64Slice base64Write base64urlSlice base64urlWrite compare ' +
    'constructor copy equals fill hexSlice hexWrite includes indexOf inspect lastIndexOf ' +
    'latin1Slice latin1Write offset parent readBigInt64BE readBigInt64LE readBigUInt64BE ' +
    'readBigUInt64LE readBigUint64BE readBigUint64LE readDoubleBE readDoubleLE readFloatBE ' +
    'readFloatLE readInt16BE readInt16LE readInt32BE readInt32LE readInt8 readIntBE readIntLE ' +
    'readUInt16BE readUInt16LE readUInt32BE readUInt32LE readUInt8 readUIntBE readUIntLE ' +
    'readUint16BE readUint16LE readUint32BE readUint32LE readUint8 readUintBE readUintLE slice ' +
    'subarray swap16 swap32 swap64 toJSON toLocaleString toString ucs2Slice ucs2Write utf8Slice ' +
    'utf8Write write writeBigInt64BE writeBigInt64LE writeBigUInt64BE writeBigUInt64LE ' +
    'writeBigUint64BE writeBigUint64LE writeDoubleBE writeDoubleLE writeFloatBE writeFloatLE ' +
    'writeInt16BE writeInt16LE writeInt32BE writeInt32LE writeInt8 writeIntBE writeIntLE ' +
    'writeUInt16BE writeUInt16LE writeUInt32BE writeUInt32LE writeUInt8 writeUIntBE writeUIntLE ' +
    'writeUint16BE writeUint16LE writeUint32BE writeUint32LE writeUint8 writeUintBE writeUintLE',
  'Readable.prototype':
    '_destroy _events _eventsCount _maxListeners _read _readableState _undestroy addListener ' +
    'closed compose constructor destroy destroyed drop emit errored eventNames every filter find ' +
    'flatMap forEach getMaxListeners isPaused iterator listenerCount listeners map off on once ' +
    'pause pipe prependListener prependOnceListener push rawListeners read readable ' +
    'readableAborted readableBuffer readableDidRead readableEncoding readableEnded ' +
    'readableFlowing readableHighWaterMark readableLength readableObjectMode reduce ' +
    'removeAllListeners removeListener resume setEncoding setMaxListeners some take toArray ' +
    'unpipe unshift wrap',
  'Writable.prototype':
    '_destroy _events _eventsCount _maxListeners _undestroy _writableState _write _writev ' +
    'addListener closed constructor cork destroy destroyed emit end errored eventNames ' +
    'getMaxListeners listenerCount listeners off on once pipe prependListener prependOnceListener ' +
    'rawListeners removeAllListeners removeListener setDefaultEncoding setMaxListeners uncork ' +
    'writable writableAborted writableBuffer writableCorked writableEnded writableFinished ' +
    'writableHighWaterMark writableLength writableNeedDrain writableObjectMode write',
  'Socket.prototype':
    '_bytesDispatched _closeAfterHandlingError _connecting _destroy _events _eventsCount _final ' +
    '_getpeername _getsockname _hadError _handle _host _maxListeners _onTimeout _parent ' +
    '_pendingData _pendingEncoding _read _readableState _reset _server _sockname _undestroy ' +
    '_unrefTimer _writableState _write _writeGeneric _writev addListener address allowHalfOpen ' +
    'bufferSize bytesRead bytesWritten closed compose connect connecting constructor cork destroy ' +
    'destroySoon destroyed drop emit end errored eventNames every filter find flatMap forEach ' +
    'getMaxListeners getTypeOfService isPaused iterator listenerCount listeners localAddress ' +
    'localFamily localPort map off on once pause pending pipe prependListener prependOnceListener ' +
    'push rawListeners read readable readableAborted readableBuffer readableDidRead ' +
    'readableEncoding readableEnded readableFlowing readableHighWaterMark readableLength ' +
    'readableObjectMode readyState reduce ref remoteAddress remoteFamily remotePort ' +
    'removeAllListeners removeListener resetAndDestroy resume server setDefaultEncoding ' +
    'setEncoding setKeepAlive setMaxListeners setNoDelay setTimeout setTypeOfService some take ' +
    'toArray uncork unpipe unref unshift wrap writable writableBuffer writableCorked ' +
    'writableEnded writableFinished writableHighWaterMark writableLength writableNeedDrain ' +
    'writableObjectMode write',
  'Server.prototype':
    '_connections _emitCloseIfDrained _events _eventsCount _handle _listen2 _listeningId ' +
    '_maxListeners _setupWorker _unref _usingWorkers _workers addListener address allowHalfOpen ' +
    'close closeAllConnections closeIdleConnections connectionsCheckingInterval constructor emit ' +
    'eventNames getConnections getMaxListeners headersTimeout highWaterMark httpAllowHalfOpen ' +
    'httpValidation insecureHTTPParser joinDuplicateHeaders keepAlive keepAliveInitialDelay ' +
    'keepAliveTimeout keepAliveTimeoutBuffer listen listenerCount listeners listening ' +
    'maxHeaderSize maxHeadersCount maxRequestsPerSocket noDelay off on once pauseOnConnect ' +
    'prependListener prependOnceListener rawListeners ref rejectNonStandardBodyWrites ' +
    'removeAllListeners removeListener requestTimeout requireHostHeader setMaxListeners ' +
    'setTimeout shouldUpgradeCallback timeout unref',
  'MessagePort.prototype':
    'addEventListener addListener close constructor dispatchEvent emit eventNames getMaxListeners ' +
    'hasRef listenerCount off on once onmessage onmessageerror postMessage ref removeAllListeners ' +
    'removeEventListener removeListener setMaxListeners start unref',
  'Stats.prototype':
    '_checkModeProperty atime atimeInstant atimeMs birthtime birthtimeInstant birthtimeMs blksize ' +
    'blocks constructor ctime ctimeInstant ctimeMs dev gid ino isBlockDevice isCharacterDevice ' +
    'isDirectory isFIFO isFile isSocket isSymbolicLink mode mtime mtimeInstant mtimeMs nlink rdev ' +
    'size uid',
  'modules':
    'assert async_hooks buffer child_process cluster console constants crypto dgram ' +
    'diagnostics_channel dns domain events fs http http2 https inspector module net os path ' +
    'perf_hooks process punycode querystring readline repl stream string_decoder sys timers tls ' +
    'trace_events tty url util v8 vm wasi worker_threads zlib',
};
